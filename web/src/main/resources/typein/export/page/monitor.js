// A CPC's picture and sound.

const monitor = {
  frame: null,
  source: document.createElement('canvas'),

  draw(pixels, width, height, palette) {
    if (this.frame?.width !== width || this.frame.height !== height) {
      this.frame = new ImageData(width, height);
      Object.assign(this.source, {width, height});
    }
    const colours = Int32Array.from(palette, rgb => 0xFF << 24 | (rgb & 0xFF) << 16 | rgb & 0xFF00 | rgb >> 16 & 0xFF);
    const points = new Int32Array(this.frame.data.buffer);
    let changed = 0;
    for (let i = 0; i < points.length; i++) {
      const colour = colours[pixels[i]];
      changed |= points[i] ^ colour;
      points[i] = colour;
    }
    if (changed) {
      this.source.getContext('2d').putImageData(this.frame, 0, 0);
      this.enlarge($('monitor'));
    }
  },

  /** By whole numbers, to the size on the screen or just over it. The browser's smoothing then only evens the edges. */
  fit() {
    const canvas = $('monitor');
    const times = Math.ceil(canvas.clientWidth * devicePixelRatio / 768 - 0.01) || 1;
    Object.assign(canvas, {width: 768 * times, height: 544 * times});
    if (this.frame) this.enlarge(canvas);
  },

  enlarge(canvas) {
    const context = canvas.getContext('2d', {alpha: false});
    context.imageSmoothingEnabled = false;
    context.drawImage(this.source, 0, 0, canvas.width, canvas.height);
    return canvas;
  },

  png() {
    return new Promise(resolve => this.enlarge(element('canvas', {width: 768, height: 544})).toBlob(resolve));
  },
};
new ResizeObserver(() => monitor.fit()).observe($('monitor'));

const speaker = {
  RATE: 48000,
  LEAD_SECONDS: 0.07,
  LONGEST_LEAD_SECONDS: 0.25,
  context: null,
  next: 0,

  /** A browser allows sound only once the user has done something. */
  allow() {
    this.context ??= new AudioContext({sampleRate: this.RATE});
    if (this.context.state !== 'running') this.context.resume();
  },

  play(samples, count, speed) {
    const context = this.context;
    if (context?.state !== 'running' || isPressed($('mute'))) return;
    if (this.next < context.currentTime + 0.005) this.next = context.currentTime + this.LEAD_SECONDS;
    if (this.next > context.currentTime + this.LONGEST_LEAD_SECONDS) return;
    const buffer = context.createBuffer(2, count / 2, this.RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; i++) channel[i] = samples[2 * i + side] / 0x8000;
    }
    const source = new AudioBufferSourceNode(context, {buffer, playbackRate: speed});
    source.connect(context.destination);
    // On a whole sample, or each piece would be resampled and click at its ends.
    source.start(Math.round(this.next * this.RATE) / this.RATE);
    this.next += buffer.duration / speed;
  },
};
for (const name of ['keydown', 'pointerdown', 'pointerup']) addEventListener(name, () => speaker.allow(), true);
