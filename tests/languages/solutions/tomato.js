// A right solution in JavaScript.
const [width, depth, height, ...box] =
    require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
const queue = [];
box.forEach((cell, i) => cell === 1 && queue.push(i));
let day = 0;
for (const from of queue) {
  day = box[from] - 1;
  for (const [step, side] of [[1, width], [width, depth], [width * depth, height]]) {
    const place = Math.floor(from / step) % side;
    for (const to of [place > 0 ? from - step : from, place < side - 1 ? from + step : from]) {
      if (box[to] !== 0) continue;
      box[to] = day + 2;
      queue.push(to);
    }
  }
}
console.log(box.includes(0) ? -1 : day);
