// The types of what wings-web compiles to assets/wings-engine.js.
export interface Flight {
  step(letter: string): void;
  view(): string;
  replay(): string;
}
export interface Flier { x: number; y: number; dx: number; dy: number }
export interface Eagle extends Flier { kind: "E" | "A" | "G"; paid: boolean }
export interface View {
  outcome: "playing" | "won" | "lost";
  score: number;
  seeds: number;
  seedsLeft: number;
  ticks: number;
  power: number;
  fading: boolean;
  hunting: boolean;
  unit: number;
  bird: Flier;
  eagles: Eagle[];
  events: string[];
  rows: string[];
}
export function start(level: string, seed: number): Flight;
export function watch(replay: string): Flight;
export function ticksPerSecond(): number;
