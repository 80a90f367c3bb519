// Opens programs, and hands them on.

const page = {
  LINK: /^#listing\d+=/,
  /** One byte more than the engine takes, so that it can say so. */
  MOST_BYTES: (8 << 20) + 1,
  /** Of several files, the one that is named like the earliest of these is the program. */
  PROGRAM_NAMES: [/\.(dsk|cdt|tzx|csw|sna|zip)$/i, /\.(bas|hp32s|32s|d32)$/i, /\.(txt|asc)$/i, /^/],
  narrow: matchMedia('(max-width: 899px), (max-height: 499px)'),
  /** The program that the page was made with. */
  own: null,
  shelf: null,
  /** The listing as it came, if that has been seen. */
  original: null,
  /** The editor's text when the machine last had the same. */
  sent: '',
  /** The listing that the engine gives as it opens a program: null while that is awaited. */
  arriving: undefined,
  /** The program that the machine holds, if it is not the editor's. */
  other: '',

  async start() {
    const load = async bytes => (await TeaVM.wasmGC.load(bytes)).exports;
    const unpacker = await load(new Uint8Array(await gunzip(PACKED.unpacker)));
    const total = PACKED.lengths.reduce((sum, length) => sum + length);
    const all = new Uint8Array(unpacker.unpack(new Int8Array(fromBase64(PACKED.parts).buffer), total).buffer);
    let at = 0;
    const [wasm, ...codeMirror] = PACKED.lengths.map(length => all.subarray(at, at += length));
    const loading = load(wasm);
    editor.start(...codeMirror.map(bytes => new TextDecoder().decode(bytes)), text => this.edited(text));

    this.own = JSON.parse($('program').textContent);
    this.own.files = await Promise.all(this.own.files.map(async file => [file.name, await gunzip(file.gzip)]));
    machine.start(await loading, {listed: text => this.listed(text), diverged: (...change) => this.diverged(...change)});
    // For tests, and for those who drive the page from the console.
    window.typein = {engine: machine.engine, controls: machine.controls};
    addEventListener('popstate', () => this.followAddress());
    await this.followAddress();
  },

  /** The history's entry has what the user opened; failing that, the address may have a listing. */
  async followAddress() {
    const wanted = history.state?.program ?? this.linked();
    if (!wanted || !await this.open(wanted)) {
      await this.open(programOf('page', this.own.name, this.own.files, this.own));
    }
  },

  /** A listing that was made from this page's own gets the files that came with that, but nothing that it saved. */
  linked() {
    const [name, text] = this.LINK.test(location.hash) ? machine.engine.follow(location.hash.slice(1)) : [];
    if (name === undefined) return null;
    const from = name === this.own.name ? this.own : {files: []};
    const companions = from.files.filter(([other]) => other !== name);
    return programOf('link', name, [[name, utf8(text).buffer], ...companions], {machine: from.machine});
  },

  /** False if the engine refuses it, and the last program runs on. */
  async open(program) {
    const shelf = await Shelf.of(program);
    const opened = this.play(shelf, shelf.draft) || (shelf.draft !== null && this.play(shelf, null));
    if (opened && shelf.draft !== null) {
      editor.show(shelf.draft, true);
      tell('This is the listing as you changed it here', false);
    }
    return opened;
  },

  async visit(program) {
    if (await this.open(program)) history.pushState({program}, '', location.href.split('#')[0]);
  },

  play(shelf, text) {
    const last = this.shelf;
    this.arriving = null;
    const opened = machine.engine.open(shelf, text);
    const listing = this.arriving;
    this.arriving = undefined;
    if (!opened) return false;
    this.shelf = shelf;
    if (shelf !== last || text === null) this.original = text === null ? listing : null;
    editor.setLanguage(machine.engine.editor(machine.kind));
    editor.show(listing, shelf !== last);
    this.sent = editor.text();
    this.diverged('');
    document.title = $('name').textContent = shelf.name;
    $('revert').hidden = shelf.draft === null;
    $('stage').focus();
    return true;
  },

  /** It comes as a program is opened; from a disc or a tape, once that has loaded. */
  listed(text) {
    if (this.arriving === null) {
      this.arriving = text;
    } else if (this.shelf.draft === null) {
      editor.show(this.original = text, true);
      this.sent = editor.text();
    }
  },

  /** Lines that are typed into the machine go into the editor, and so are kept, unless that has changes of its own. */
  diverged(text, isTyped) {
    if (isTyped && editor.text() === this.sent) editor.replace(this.sent = text);
    this.other = text;
    $('diverged').hidden = !text || text === editor.text();
  },

  edited(text) {
    this.shelf.setDraft(text === this.original?.replace(/\r\n?/g, '\n') ? null : text);
    $('revert').hidden = this.shelf.draft === null;
  },

  run() {
    if (this.play(this.shelf, this.shelf.draft) && this.narrow.matches) showListing(false);
  },

  async openFiles(files) {
    const main = this.PROGRAM_NAMES.map(name => files.find(file => name.test(file.name))).find(Boolean);
    const read = async file => [file.name, await file.slice(0, this.MOST_BYTES).arrayBuffer()];
    try {
      if (main) await this.visit(programOf('file', main.name, await Promise.all(files.map(read))));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      tell(`${main.name}: cannot be read; choose files, and not a folder`, true);
    }
  },

  async download(form) {
    const name = this.shelf.name.replace(/(.)\.[^.]*$/, '$1') + '.' + form;
    const bytes = form === 'png' ? await monitor.png()
      : /^(bas|hp32s)$/.test(form) ? this.listing() && utf8(editor.text())
      : machine.engine.convert(form, this.shelf.draft);
    if (bytes) download(name, bytes);
  },

  listing() {
    if (!editor.text().trim()) tell('There is no listing here', true);
    return editor.text().trim();
  },

  async copyLink() {
    if (!this.listing()) return;
    const isImage = this.PROGRAM_NAMES[0].test(this.shelf.name);
    const name = isImage ? this.shelf.name.replace(/\.\w+$/, '.bas') : this.shelf.name;
    history.replaceState({program: this.shelf.program}, '', '#' + machine.engine.link(name, editor.text()));
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    tell((copied ? 'The link is copied' : 'The link is in the address bar; copy it from there')
      + (isImage ? '. It holds the listing, and no other file' : '')
      + (location.protocol === 'file:' ? '. For it to work elsewhere, put this page on a web site' : ''), false);
  },

  async fillOpenMenu() {
    const example = name => programOf('page', name, [[name, machine.engine.example(name).buffer]]);
    $('examples').lastChild.replaceChildren(...machine.engine.examples().map(name =>
      element('button', {onclick: () => this.visit(example(name))}, name)));
    $('kept').lastChild.replaceChildren(...(await Shelf.all()).map(({program, time}) => {
      const [, name] = program;
      const when = new Date(time).toLocaleString([], {dateStyle: 'short', timeStyle: 'short'});
      const forget = () => confirm(`Erase your changes to ${name}, and what it has saved?`) && Shelf.forget(program);
      return element('p', {},
        element('button', {onclick: () => this.visit(program)}, name, element('small', {}, when)),
        element('button', {onclick: forget, ariaLabel: 'Erase ' + name}, '×'));
    }));
  },

  fillDownloadMenu() {
    const saved = [...this.shelf.saved].filter(([, bytes]) => bytes).sort(([a], [b]) => a.localeCompare(b));
    $('saved').lastChild.replaceChildren(...saved.map(([name, bytes]) =>
      element('button', {onclick: () => download(name, bytes)}, name, element('small', {}, `${bytes.length} bytes`))));
  },
};

const showListing = toggle($('show-listing'), on => {
  document.body.classList.toggle('listing', on);
  if (on && editor.language) editor.checkSoon();
  if (!on) $('stage').focus();
});
showListing(!page.narrow.matches);

$('run').onclick = () => page.run();
$('revert').onclick = () => {
  page.shelf.setDraft(null);
  page.run();
};
$('diverged').lastChild.onclick = () => {
  editor.replace(page.other);
  page.diverged('');
};
$('copy-link').onclick = () => page.copyLink().then(() => $('stage').focus());
$('open-file').onclick = () => $('file').click();
$('file').onchange = () => page.openFiles([...$('file').files]).then(() => $('file').value = '');
$('open').ontoggle = () => $('open').open && page.fillOpenMenu();
$('download').ontoggle = () => $('download').open && page.fillDownloadMenu();
for (const button of document.querySelectorAll('[data-form]')) button.onclick = () => page.download(button.dataset.form);
for (const button of document.querySelectorAll('[data-new]')) {
  button.onclick = async () => {
    const name = button.dataset.new;
    await page.visit(programOf('new ' + Date.now(), name, [[name, utf8('\n').buffer]]));
    showListing(true);
    editor.view.focus();
  };
}

addEventListener('click', event => {
  for (const menu of document.querySelectorAll('.menu[open]')) {
    if (menu.firstElementChild.contains(event.target)) continue;
    if (menu.contains(document.activeElement)) $('stage').focus();
    menu.open = false;
  }
});
addEventListener('keydown', event => {
  if (event.key === 'Escape') document.querySelectorAll('.menu[open]').forEach(menu => menu.open = false);
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    page.run();
  }
});
for (const name of ['dragover', 'dragleave', 'drop']) {
  addEventListener(name, event => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dropping', name === 'dragover');
    if (name === 'drop') page.openFiles([...event.dataTransfer.files]);
  });
}
addEventListener('error', event => {
  if (machine.due === Infinity) $('curtain').textContent = `The machine has failed (${event.message}). Run starts it again.`;
});

page.start().catch(error => {
  $('curtain').textContent = 'This browser cannot run the page, which needs WebAssembly with garbage collection: '
    + `Chrome 119, Firefox 120, Safari 18.2 or later. (${error.message})`;
  throw error;
});
