// Does the work of `alley score` with the npm package `bowling`. Usage: node score.cjs WORK FILE
const bowl = require("bowling");
const fs = require("fs");
const [work, file] = process.argv.slice(2);
const total = (frames) => bowl(frames).at(-1).cumulative;

// Converts pin counts to frames of marks, which is the only input that the package reads.
function framesOf(counts) {
  const frames = [];
  let frame = "";
  let standing = 10;
  let fresh = true;
  for (const pins of counts) {
    const cleared = pins === standing;
    frame += cleared ? (fresh ? "X" : "/") : pins || "-";
    fresh = cleared || !fresh;
    standing = fresh ? 10 : standing - pins;
    if (fresh && frames.length < 9) {
      frames.push(frame);
      frame = "";
    }
  }
  frames.push(frame);
  return frames;
}

const score = {
  marks: (line) => total(line.split(" ")),
  names(line) {
    const words = line.split(" ");
    const sum = total(words.slice(1, -1));
    return sum === Number(words.at(-1)) ? sum : "error";
  },
  counts: (line) => total(framesOf(line.split(" ").map(Number))),
  splits: (line) => total(line.replaceAll("S", "").split(" ")),
  json: (line, at) => JSON.stringify({ line: at + 1, frames: bowl(line.split(" ")) }),
}[work];

const lines = fs.readFileSync(file, "utf8").trimEnd().split("\n");
for (let from = 0; from < lines.length; from += 1000) {
  fs.writeSync(1, lines.slice(from, from + 1000).map((line, at) => score(line, from + at)).join("\n") + "\n");
}
