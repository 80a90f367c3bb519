// What all the page's scripts use. They are joined in one scope, and only join the engine to the browser.

const $ = id => document.getElementById(id);

/** Children that are strings become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const isPressed = button => button.getAttribute('aria-pressed') === 'true';
const setPressed = (button, on) => button.setAttribute('aria-pressed', on);

/** Makes a button a switch, and returns a function that sets it. */
function toggle(button, changed) {
  const set = on => {
    setPressed(button, on);
    changed(on);
  };
  button.addEventListener('click', () => set(!isPressed(button)));
  return set;
}

/** Tells `changed` when a finger or the mouse goes down on it, and when it leaves. A click with neither is a tap. */
function holdable(button, changed) {
  let down = false;
  const set = on => {
    if (down !== on) changed(down = on);
  };
  button.addEventListener('pointerdown', event => {
    event.preventDefault();
    $('stage').focus();
    button.setPointerCapture(event.pointerId);
    set(true);
  });
  for (const name of ['pointerup', 'pointercancel']) button.addEventListener(name, () => set(false));
  button.addEventListener('click', event => {
    if (event.detail === 0 && !event.pointerType) [true, false].forEach(set);
  });
  button.addEventListener('contextmenu', event => event.preventDefault());
}

function tell(line, isError) {
  const MOST_SHOWN = 3;
  const shown = $('messages');
  const message = element('p', {className: isError ? 'error' : '', onclick: () => message.remove()}, line);
  [...shown.children].find(old => old.textContent === line)?.remove();
  shown.append(message);
  if (shown.children.length > MOST_SHOWN) (shown.querySelector('p:not(.error)') ?? shown.firstChild).remove();
  setTimeout(() => message.remove(), (isError ? 12000 : 3000) + 40 * line.length);
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  element('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}

const gunzip = base64 =>
  new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

const utf8 = text => new TextEncoder().encode(text);
