// The least of the kit that plain unit tests of Frog and Road need. No sandbox, no drawing.
class Rect {
  constructor(x, y, width, height) {
    Object.assign(this, { x, y, width, height });
  }
  get left() {
    return this.x;
  }
  set left(value) {
    this.x = value;
  }
  get right() {
    return this.x + this.width;
  }
  set right(value) {
    this.x = value - this.width;
  }
  moveIp(dx, dy) {
    this.x += dx;
    this.y += dy;
  }
  clampIp(area) {
    this.x = Math.min(Math.max(this.x, area.x), area.right - this.width);
    this.y = Math.min(Math.max(this.y, area.y), area.y + area.height - this.height);
  }
}

class Surface {
  constructor(name) {
    this.name = name;
  }
  getWidth() {
    return this.name.includes("frog") ? 48 : 96;
  }
  getRect() {
    return new Rect(0, 0, this.getWidth(), 48);
  }
}

exports.Rect = Rect;
exports.Surface = Surface;
exports.image = { load: (name) => new Surface(name) };
exports.randint = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
