// The host's keyboard and gamepads, and keys and a joystick on the screen.

/** Whether a key is meant for the machine, and not for the editor, a button or the browser. */
function isForMachine(event) {
  const browsers = event.metaKey || /^F(5|11|12)$/.test(event.code) || (event.code === 'Tab' && event.shiftKey)
    || (event.ctrlKey && !event.altKey && /^(Key[LRV]|Tab|Minus|Equal|Digit0)$/.test(event.code))
    || (event.altKey && !event.ctrlKey && /^(Arrow|Tab|F\d)/.test(event.code));
  return !browsers && (event.target === document.body || event.target === $('stage'));
}

addEventListener('keydown', event => {
  if (!isForMachine(event) || (event.ctrlKey && event.key === 'Enter')) return;
  event.preventDefault();
  const character = [...event.key].length === 1 ? event.key : '';
  // Control with Alt is how Windows writes AltGr.
  const control = event.ctrlKey && !event.altKey;
  if (!event.repeat) machine.send(controls => controls.keyDown(event.code || event.key, character, event.shiftKey, control));
});
addEventListener('keyup', event => machine.send(controls => controls.keyUp(event.code || event.key)));
$('stage').addEventListener('blur', () => machine.send(controls => controls.releaseAll()));
addEventListener('blur', () => machine.send(controls => controls.releaseAll()));
addEventListener('paste', event => {
  if (document.activeElement.closest('#listing')) return;
  const text = event.clipboardData.getData('text/plain');
  machine.send(controls => controls.paste(text));
});

const gamepads = {
  /** Of the standard layout: up, down, left and right. */
  CROSS: [12, 13, 14, 15],

  poll(controls) {
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      const isDown = button => pad.buttons[button]?.pressed ?? false;
      const [up, down, left, right] = this.CROSS.map(isDown);
      const [x = 0, y = 0] = pad.axes;
      controls.joystick(pad.index, x + right - left, y + down - up, isDown(0) || isDown(2), isDown(1) || isDown(3));
    }
  },
};
addEventListener('gamepaddisconnected', event => machine.send(controls => controls.unplug(event.gamepad.index)));

/** They act as a host's keyboard does. A word is a named key; otherwise it is a character, and its shifted one. */
const screenKeys = {
  ROWS: [
    'ESC TAB COPY CLR ← ↑ ↓ → DEL',
    '1! 2" 3# 4$ 5% 6& 7\' 8( 9) 0_',
    'q w e r t y u i o p',
    'a s d f g h j k l :*',
    'SHIFT z x c v b n m ,< .>',
    '-= ^£ @| [{ ]} ;+ /? \\`',
    'CTRL CAPS SPACE RETURN',
  ],
  WITH_JOYSTICK: ['1! 2" 3# 4$ y n', 'ESC SPACE RETURN'],
  CODES: {
    ESC: 'Escape', TAB: 'Tab', COPY: 'End', CLR: 'Delete', DEL: 'Backspace', SHIFT: 'ShiftLeft', CTRL: 'ControlLeft',
    CAPS: 'PageUp', SPACE: 'Space', RETURN: 'Enter', '←': 'ArrowLeft', '↑': 'ArrowUp', '↓': 'ArrowDown', '→': 'ArrowRight',
  },
  /** SHIFT and CTRL stay down until the next key has been let go. */
  latched: new Map(),

  lay(rows, parent) {
    parent.append(...rows.map(row => element('div', {className: 'row'}, ...row.split(' ').map(word => this.key(word)))));
  },

  key(word) {
    const named = this.CODES[word];
    const [plain, shifted = plain.toUpperCase()] = named ? [word === 'SPACE' ? ' ' : ''] : word;
    const code = named ?? 'Screen' + plain;
    const button = named
      ? element('button', {className: 'named'}, word)
      : element('button', {}, plain.toUpperCase(), element('small', {}, word.slice(1)));
    Object.assign(button, {tabIndex: -1, ariaLabel: named ? word : plain}).dataset.code = code;
    holdable(button, down => machine.send(controls => {
      const shift = this.latched.has('ShiftLeft');
      if (/^(Shift|Control)/.test(code)) {
        if (down) this.latch(controls, code, button, !this.latched.has(code));
        return;
      }
      button.classList.toggle('down', down);
      if (down) {
        controls.keyDown(code, shift ? shifted : plain, shift, this.latched.has('ControlLeft'));
      } else {
        controls.keyUp(code);
        this.latched.forEach((modifier, its) => this.latch(controls, its, modifier, false));
      }
    }));
    return button;
  },

  latch(controls, code, button, on) {
    setPressed(button, on);
    if (on) {
      this.latched.set(code, button);
      controls.keyDown(code, '', false, false);
    } else {
      this.latched.delete(code);
      controls.keyUp(code);
    }
  },
};
screenKeys.lay(screenKeys.ROWS, $('keys'));
screenKeys.lay(screenKeys.WITH_JOYSTICK, $('pad-keys'));

const screenStick = {
  DEVICE: -1,
  x: 0, y: 0, fire: false, secondFire: false,

  set(change) {
    const {x, y, fire, secondFire} = Object.assign(this, change);
    $('stick').style.cssText = `--x: ${x}; --y: ${y}`;
    $('fire-1').classList.toggle('down', fire);
    $('fire-2').classList.toggle('down', secondFire);
    machine.send(controls => controls.joystick(this.DEVICE, x, y, fire, secondFire));
  },

  follow(event) {
    const box = $('stick').getBoundingClientRect();
    const part = (at, from) => Math.max(-1, Math.min(1, 3 * ((at - from) / box.width - 0.5)));
    if ($('stick').hasPointerCapture(event.pointerId)) {
      this.set({x: part(event.clientX, box.left), y: part(event.clientY, box.top)});
    }
  },
};
holdable($('stick'), () => screenStick.set({x: 0, y: 0}));
for (const name of ['pointerdown', 'pointermove']) $('stick').addEventListener(name, event => screenStick.follow(event));
holdable($('fire-1'), fire => screenStick.set({fire}));
holdable($('fire-2'), secondFire => screenStick.set({secondFire}));
