// What PocketFiles puts at the head of the pocket's worker.
declare const VERSION: string;
declare const FILES: string[];
