// The calculator's keys and display, as the engine describes them.

const faceplate = {
  clear(modelName) {
    $('model').textContent = modelName;
    $('faceplate').replaceChildren();
  },

  add(index, row, column, width, shift, [legend, left, right, letter, under, name, hostKeys]) {
    const labels = right === left ? [['right', right]] : [['left', left], ['right', right]];
    const shown = labels.filter(([, label]) => label).map(([side, label]) =>
      this.typeset(label.replace(/^\{(.*)\}$/, '$1'), label.startsWith('{') ? side + ' opens' : side));
    const cap = element('span', {className: legend.length > 1 ? 'cap' : 'cap single'}, this.typeset(legend, ''));
    const key = element('button', {className: shift, title: hostKeys, tabIndex: -1, ariaLabel: name},
      element('span', {className: 'labels'}, ...shown), cap,
      element('span', {className: 'letter'}, letter), element('span', {className: 'under'}, under));
    // Of 60 columns, a narrow key has 10. The lower rows have one of those, and four wide ones.
    const [from, span] = row < 3 || column === 0 ? [10 * column, 10 * width] : [12 * column, 12];
    key.style.gridArea = `${row + 1} / ${from + 1} / auto / span ${span}`;
    const letters = shown.reduce((sum, label) => sum + label.textContent.length, 1);
    key.style.setProperty('--size', shown.length > 1 ? Math.min(10.5, span * 7.6 / letters) : 12.5);
    key.dataset.key = name;
    holdable(key, down => machine.send(controls => down ? controls.press(index) : controls.release()));
    $('faceplate').append(key);
  },

  /** What follows a caret is raised. */
  typeset(label, className) {
    const [base, raised = ''] = label.replace('-', '−').replace('<>', '⇄').replace('x√y', 'ˣ√y').split('^');
    return element('span', {className}, base === '.' ? '•' : base, element('sup', {}, raised));
  },

  /** The engine draws only its own shapes and words: nothing of the user's is in the SVG. */
  show(svg, keysDown) {
    $('lcd').innerHTML = svg;
    [...$('faceplate').children].forEach((key, index) => key.classList.toggle('down', keysDown.includes(index)));
  },
};
