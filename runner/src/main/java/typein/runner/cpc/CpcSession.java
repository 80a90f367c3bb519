package typein.runner.cpc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Supplier;
import typein.cpc.Cpc;
import typein.cpc.basic.Accents;
import typein.cpc.basic.BasicError;
import typein.cpc.drive.GapWatch;
import typein.cpc.drive.LoaderWatch;
import typein.cpc.drive.TextTerminal;
import typein.cpc.drive.Typist;
import typein.cpc.text.Country;
import typein.machine.InputException;
import typein.machine.Picture;
import typein.runner.cpc.media.CpcMedia;
import typein.runner.cpc.media.CpcProgram;
import typein.runner.cpc.media.Idiom;
import typein.runner.cpc.media.Medium;
import typein.runner.files.Content;
import typein.runner.files.Recogniser;
import typein.runner.session.Activity;
import typein.runner.session.MachineKind;
import typein.runner.session.MachineSession;

/** A CPC joined to the host: its ROMs, its media, and someone at the keyboard. */
public final class CpcSession extends MachineSession {
    private static final String RETURN = "\r";

    /** A paste that the program is not taking is no reason to hurry. */
    private static final long PASTE_PATIENCE_MICROS = 300_000;

    /** Inks change at the next flyback, and a whole frame must follow. */
    private static final long MONITOR_LAG_MICROS = 60_000;

    /** Well before the first prompt. */
    private static final long JUST_SWITCHED_ON_MICROS = 20_000;

    /** With a disc drive; without one it is higher. */
    private static final int USUAL_HIMEM = 0xA67B;

    private final Cpc cpc;
    private final CpcMedia media;
    private final Fitter fitter;
    private final TextTerminal console;
    private final Opener opener;
    private final CpcOptions options;
    private final Optional<GapWatch> gaps;

    private boolean wasWaiting;
    private boolean pasting;

    /** RAM is set up for another ROM, so a call of the firmware lands anywhere, and may look like a save or an error. */
    private boolean astray;

    private boolean discWasWaiting;

    public CpcSession(CpcOptions options) {
        this.options = options;
        media = new CpcMedia(options.readOnly(), this::idiom, this);
        fitter = new Fitter(options, media);
        cpc = fitter.cpc();
        media.watch(cpc);
        console = new TextTerminal(cpc);
        opener = new Opener(this, fitter, options);
        console.basic().setErrorListener(this::onError);
        gaps = Optional.of(cpc)
                .filter(any -> hasOurRoms())
                .map(ours -> new GapWatch(ours, console.basic(), gap -> noteAt(gap.line(), gap.message())));
        LoaderWatch.attach(console, this::onWrongTotal);
        new CpcSteps(this).addTo(steps());
        new ChipSteps(cpc).addTo(steps());
        setDebugTarget(new CpcTarget(this));
    }

    @Override
    public Cpc machine() {
        return cpc;
    }

    @Override
    public MachineKind kind() {
        return MachineKind.CPC;
    }

    @Override
    public void open(Content content) {
        opener.open(content.scanned(this::note), options.run());
    }

    /** As {@link #open}, but stops at Ready. */
    public void load(Content content) {
        opener.open(content, false);
    }

    @Override
    public void openDefault() {
        load(kind().readBundled(kind().bundledPrograms().get(0)));
    }

    /** Whoever names a missing image may have wanted a new one. */
    public static Content toInsert(Path file) {
        if (Files.notExists(file)) {
            throw new InputException(
                    file + ": no such file; check the name, or make a blank one with typein media new");
        }
        return Recogniser.read(file);
    }

    /** Switches the CPC on again, and starts one of the files of a disc or tape that is in. */
    public void start(Medium medium, String name) {
        opener.start(medium, Optional.of(name), opened(), true);
    }

    /** The {@code type} step. */
    public void type(String text) {
        String keys = toCpcText(text);
        typeCpcText(() -> console.isAtPrompt() ? toCpcText(Accents.withSigns(text)) : keys, limitMicros());
    }

    void typeCpcText(String text, long limitMicros) {
        typeCpcText(() -> text, limitMicros);
    }

    /** The text is asked for once it is known who waits for it. */
    private void typeCpcText(Supplier<String> text, long limitMicros) {
        console.keyWait().forget();
        await(console.keyWait()::isWaitingForCharacter, limitMicros);
        if (isInterrupted()) {
            return;
        }
        console.basic().forgetError();
        console.typist().type(text.get() + RETURN);
        try {
            await(console.typist()::isDone, limitMicros);
        } finally {
            cancelPaste();
            console.keyWait().forget();
        }
    }

    @Override
    public void ready(long micros) {
        console.keyWait().forget();
        await(() -> cpc.isWaitingForKey() && console.typist().isDone() && !opener.isPressingPlay(), micros);
    }

    @Override
    public void paste(String text) {
        PastedText pasted = new PastedText(text, this::note);
        Optional<CpcProgram> foreign = pasted.listing()
                .filter(any -> isBare(pasted.startsAfresh()))
                .map(listing -> fitter.read(listing, note -> {}))
                .filter(asked -> asked.reason().isPresent() && !asked.idiom().equals(idiom()));
        String cpcText = pasted.toCpcText(
                foreign.map(CpcProgram::idiom).orElse(idiom()),
                console.basic().line().isPresent());
        foreign.ifPresent(opener::switchOnFor);
        if (!cpcText.isEmpty()) {
            pasting = true;
            console.typist().type(cpcText);
        }
    }

    /** Whether BASIC waits at its prompt with nothing that switching off would lose: no program, no machine code. */
    private boolean isBare(boolean programIsGivenUp) {
        return console.isAtPrompt()
                && hasOurRoms()
                && cpc.memory().upperRom() == 0
                && console.basic().himem() >= USUAL_HIMEM
                && (programIsGivenUp || console.program().isEmpty());
    }

    public void cancelPaste() {
        pasting = false;
        console.typist().cancel();
    }

    /** Types a character that no CPC key gives, or what comes nearest to it. */
    public void typeCharacter(int codePoint) {
        country().nearest(codePoint).filter(Typist::canType).ifPresent(console.typist()::type);
    }

    String toCpcText(String text) {
        StringBuilder cpcText = new StringBuilder();
        (Country.isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC))
                .codePoints()
                .forEach(c -> cpcText.append(country()
                        .nearest(c)
                        .filter(Typist::canType)
                        .orElseThrow(() -> new InputException(
                                Character.toString(c) + " cannot be typed on a CPC; use CHR$ or SYMBOL for it"))));
        return cpcText.toString();
    }

    @Override
    public String screenText() {
        return console.screenText();
    }

    /**
     * Just after {@code ready}, the last whole frame is older than what was printed last. So a waiting machine is run
     * on until the monitor has caught up, and then put back.
     */
    @Override
    public Picture stillPicture() {
        if (!cpc.isWaitingForKey() || isInterrupted() || !console.typist().isDone()) {
            return cpc.picture();
        }
        byte[] state = cpc.saveState();
        cpc.run(MONITOR_LAG_MICROS);
        Picture copy = cpc.picture().copy();
        cpc.restoreState(state);
        return copy;
    }

    @Override
    public String programText() {
        return console.listing();
    }

    @Override
    public Optional<String> programError() {
        return console.basic().error().filter(unused -> !astray).map(BasicError::message);
    }

    @Override
    public Optional<String> failure() {
        if (console.asks("Ignore or Cancel?")) {
            return Optional.of(
                    "the CPC is stuck at \"Retry, Ignore or Cancel?\"; the screen says what is wrong with the disc");
        }
        return Optional.of("what the CPC began to save was not kept")
                .filter(unused -> !astray && media.isSaveUnfinished());
    }

    @Override
    public Optional<String> unwritten() {
        return media.unwritten();
    }

    @Override
    public Optional<Activity> activity() {
        Typist typist = console.typist();
        if (pasting && typist.microsSinceTaken() < PASTE_PATIENCE_MICROS) {
            return Optional.of(new Activity("Pasting", typist.progress()));
        }
        return media.activity().or(opener::activity);
    }

    @Override
    public boolean isOpening() {
        return opener.isTyping();
    }

    @Override
    public void power() {
        media.reset();
        fitter.powerCycle();
        forgetProgram();
        cancelPaste();
        opener.forget();
        setOpened(Optional.empty());
    }

    private void forgetProgram() {
        astray = false;
        gaps.ifPresent(GapWatch::forget);
        console.basic().forgetError();
        console.keyWait().forget();
    }

    /** Switches on as this machine, which no file changes from now on. */
    public void become(Wanted wanted) {
        fitter.want(wanted);
        power();
    }

    Wanted wanted() {
        return fitter.wanted();
    }

    @Override
    public void restoreState(byte[] state) {
        fitter.restoreState(state);
        forgetProgram();
        discWasWaiting = isDiscWaiting();
        console.afterRun();
    }

    private boolean isDiscWaiting() {
        return !media.hasDrive() && media.holdsDisc();
    }

    /** A 464 that is given a disc gets a DDI-1, which its firmware finds only as it starts. */
    private void fitDriveForDisc() {
        boolean waiting = isDiscWaiting();
        if (waiting && !discWasWaiting) {
            if (cpc.timeMicros() < JUST_SWITCHED_ON_MICROS) {
                power();
            } else {
                note("this 464 has no disc drive until it is switched off and on: save your work, and reset it");
            }
        }
        discWasWaiting = waiting;
    }

    @Override
    protected void afterStep() {
        fitDriveForDisc();
    }

    @Override
    protected boolean excuses(long micros) {
        return opener.excuses(micros);
    }

    @Override
    protected void afterSlice() {
        fitDriveForDisc();
        console.afterRun();
        gaps.ifPresent(GapWatch::poll);
        pasting &= !console.typist().isDone();
        media.poll(cpc.timeMicros());
        boolean waiting = cpc.isWaitingForKey();
        if (waiting && !wasWaiting) {
            media.atReady();
            opener.onWaiting();
        }
        opener.afterSlice();
        wasWaiting = waiting;
    }

    @Override
    public void close() {
        media.close();
    }

    public Idiom idiom() {
        return new Idiom(console.firmware().dialect(), country());
    }

    public Country country() {
        return console.firmware().country();
    }

    boolean hasOurRoms() {
        return RomSet.isOurs(console.firmware());
    }

    public CpcMedia media() {
        return media;
    }

    public TextTerminal console() {
        return console;
    }

    /** The note is given when that firmware is next called. */
    void expectForeignFirmware(String note) {
        gaps.ifPresent(watch -> watch.expectForeignFirmware(note));
        astray = gaps.isPresent();
    }

    /** How the program has gone wrong in a way that Amstrad's ROMs might cure, if it has. */
    public Optional<GapWatch.Gap> gap() {
        return gaps.flatMap(GapWatch::last);
    }

    private void onWrongTotal(int testLine, int dataLine) {
        noteAt(
                dataLine,
                "line " + testLine + " found a wrong total after it had read DATA up to line " + dataLine
                        + "; look for the slip there, or above");
    }

    private void noteAt(int line, String message) {
        note(opener.placeOf(line).map(place -> place + ": ").orElse("") + message);
    }

    private void onError(BasicError raised) {
        media.explainError();
        opener.placeOf(raised.line()).ifPresent(place -> note(place + ": " + raised.message()));
    }
}
