// Gives the engine its turns, and shows what it reports.

const machine = {
  engine: null,
  controls: null,
  /** When the next turn is due. */
  due: 0,
  kind: '',
  hurry: new MessageChannel(),
  hurrying: false,

  /** `listeners` are the rest of the engine's `Browser`. */
  start(engine, listeners) {
    this.controls = engine.connect({
      tell,
      switchedOn: kind => this.switchedOn(kind),
      busy: (label, progress) => this.setStatus(label && label + (progress < 0 ? '…' : ` ${Math.round(100 * progress)}%`)),
      screenText: text => $('screen-text').textContent = text,
      picture: (...frame) => monitor.draw(...frame),
      sound: (...piece) => speaker.play(...piece),
      faceplate: name => faceplate.clear(name),
      key: (...key) => faceplate.add(...key),
      lcd: (...display) => faceplate.show(...display),
      ...listeners,
    });
    this.engine = engine;
    this.hurry.port1.onmessage = () => {
      this.hurrying = false;
      this.turn();
    };
    const frame = () => {
      requestAnimationFrame(frame);
      if (!this.hurrying) this.turn();
    };
    requestAnimationFrame(frame);
  },

  /** A machine that is on time has a turn at each frame of the display, and so none while the page is hidden. */
  turn() {
    const rewinding = $('rewind').classList.contains('down');
    if (!this.kind || performance.now() < this.due || (isPressed($('pause')) && !rewinding)) return;
    gamepads.poll(this.controls);
    this.due = Infinity; // It stays so if the engine fails.
    const wait = this.engine.turn();
    this.due = performance.now() + wait;
    if ($('curtain').firstChild) $('curtain').textContent = '';
    if (wait === 0 && !document.hidden) this.turnSoon();
  },

  turnSoon() {
    if (!this.hurrying) this.hurry.port2.postMessage(0);
    this.hurrying = true;
  },

  /** Does something to the machine, and ends its doze. */
  send(action) {
    if (!this.kind) return;
    action(this.controls);
    if (this.due < Infinity) this.due = 0;
  },

  switchedOn(kind) {
    document.body.dataset.kind = this.kind = kind;
    $('screen-text').textContent = '';
    setPressed($('pause'), false);
    this.controls.setSpeed(isPressed($('fast')) ? Infinity : 1);
    this.setJoystick(isPressed($('joystick')));
    // A joystick counts once it has been at rest.
    screenStick.set({x: 0, y: 0});
    // A long listing keeps the first turn busy, so the browser gets a moment to say so.
    $('curtain').textContent = 'Loading…';
    this.due = performance.now() + 20;
  },

  setJoystick(on) {
    document.body.classList.toggle('joystick', on);
    this.send(controls => controls.setArrowsAreJoystick(on));
  },

  setStatus(text) {
    const status = text || (this.kind === 'CPC' ? '' : 'XEQ and a label runs a program');
    if ($('status').textContent !== status) $('status').textContent = status;
  },
};

document.addEventListener('visibilitychange', () => document.hidden && machine.send(controls => controls.leave()));
toggle($('pause'), on => {
  machine.send(controls => controls.setPaused(on));
  machine.setStatus(on && 'Paused');
});
toggle($('fast'), on => machine.send(controls => controls.setSpeed(on ? Infinity : 1)));
toggle($('mute'), () => {});
toggle($('joystick'), on => machine.setJoystick(on));
toggle($('show-keys'), on => document.body.classList.toggle('keys', on))(
  matchMedia('(pointer: coarse), (max-width: 639px)').matches);
holdable($('rewind'), on => {
  $('rewind').classList.toggle('down', on);
  machine.send(controls => controls.setRewinding(on));
});
$('full-screen').hidden = !document.fullscreenEnabled;
$('full-screen').onclick = () => document.fullscreenElement ? document.exitFullscreen() : $('machine').requestFullscreen();
// After a click the keys go to the machine again; whoever came by Tab keeps their place.
$('strip').addEventListener('click', event => event.detail && $('stage').focus());
