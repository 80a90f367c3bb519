// The listing in CodeMirror, with the engine's colours, findings and cures.

const editor = {
  CHECK_DELAY_MILLIS: 350,
  MOST_FINDINGS: 200,
  view: null,
  /** The engine's `EditorBridge` for the machine in place. */
  language: null,
  marks: [],
  timer: 0,
  quiet: false,

  /** `edited` is told of each change that the user makes. */
  start(script, style, edited) {
    document.head.prepend(element('style', {}, style));
    (0, eval)(script);
    CodeMirror.defineMode('typein', () => ({startState: () => ({}), token: (...place) => this.token(...place)}));
    this.view = CodeMirror($('editor'), {
      mode: null, lineWrapping: true, gutters: ['signs'], dragDrop: false, smartIndent: false,
      screenReaderLabel: 'The listing', extraKeys: {'Tab': false, 'Shift-Tab': false},
    });
    this.view.on('changes', () => {
      if (!this.quiet) edited(this.text());
      this.checkSoon();
    });
    // What is wrapped hangs in, so that it is not taken for a line of its own.
    this.view.on('renderLine', (view, line, row) => row.style.cssText = 'text-indent: -2ch; padding-left: calc(2ch + 4px)');
    this.view.on('cursorActivity', () => this.explain());
    new ResizeObserver(() => this.view.refresh()).observe($('editor'));
  },

  token(stream, state) {
    if (stream.sol()) {
      state.spans = [];
      this.language.colour(stream.string, (from, to, ink) => state.spans.push({from, to, ink}));
    }
    const span = state.spans.find(({to}) => to > stream.pos);
    const within = span?.from <= stream.pos;
    stream.pos = within ? span.to : span?.from ?? stream.string.length;
    return within ? span.ink : null;
  },

  text() {
    return this.view.getValue();
  },

  setLanguage(language) {
    this.language = language;
    this.view.setOption('mode', {name: 'typein'});
    this.checkSoon();
  },

  /** Shows a text that the user has not typed. Unless it is another program's, Undo brings back the last. */
  show(text, isAnother) {
    this.quiet = true;
    if (text !== this.text()) this.view.setValue(text);
    if (isAnother) this.view.clearHistory();
    this.quiet = false;
  },

  /** As if the user had typed it. */
  replace(text) {
    const {left, top} = this.view.getScrollInfo();
    this.view.setValue(text);
    this.view.scrollTo(left, top);
  },

  checkSoon() {
    $('findings').classList.add('stale');
    clearTimeout(this.timer);
    if (document.body.classList.contains('listing')) this.timer = setTimeout(() => this.check(), this.CHECK_DELAY_MILLIS);
  },

  check() {
    const ends = ([line, ch, endLine, endCh]) => [{line, ch}, {line: endLine, ch: endCh}];
    const findings = [];
    const size = this.language.check(this.text(), (range, severity, message, cureRange, cure) =>
      findings.push({range: ends(range), severity, message, cureRange: ends(cureRange), cure}));
    const count = findings.filter(({severity}) => severity !== 'note').length;
    $('size').textContent = size && `${size}, ${count || 'no'} ${count === 1 ? 'finding' : 'findings'}`;
    this.view.operation(() => {
      this.marks.splice(0).forEach(mark => mark.clear());
      this.view.clearGutter('signs');
      $('findings').replaceChildren(...findings.slice(0, this.MOST_FINDINGS).map(finding => this.mark(finding)));
    });
    $('findings').classList.remove('stale');
  },

  /** Marks a finding in the text, and returns its row for the list. */
  mark({range: [from, to], severity, message, cureRange, cure}) {
    const view = this.view;
    const isEmpty = CodeMirror.cmpPos(from, to) === 0;
    this.marks.push(view.markText(isEmpty ? {line: from.line, ch: Math.max(0, from.ch - 1)} : from, to,
      {className: 'slip ' + severity, attributes: {title: message}}));
    view.setGutterMarker(from.line, 'signs', element('span', {className: 'sign ' + severity, title: message}));
    const goThere = () => {
      view.focus();
      view.setSelection(from, to);
      view.scrollIntoView(from, 80);
    };
    const fix = () => {
      if ($('findings').classList.contains('stale')) return;
      goThere();
      view.replaceRange(cure, ...cureRange);
    };
    return element('li', {className: severity},
      element('button', {className: 'message', onclick: goThere}, message),
      ...cure === null ? [] : [element('button', {className: 'cure', onclick: fix}, 'Fix')]);
  },

  explain() {
    const {line, ch} = this.view.getCursor();
    const [form, meaning] = this.view.hasFocus() ? this.language.topic(this.view.getLine(line), ch) : [];
    $('topic').replaceChildren(...form ? [element('code', {}, form), meaning] : []);
  },
};

$('renumber').onclick = () => editor.replace(editor.language.renumbered(editor.text()));
