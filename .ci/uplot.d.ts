// The part of uPlot that the pages use. The server answers for it under assets/uplot.js.
export default class uPlot {
  constructor(options: object, data: number[][], into: HTMLElement);
  setSize(size: { width: number; height: number }): void;
}
