package typein.runner.play;

import typein.runner.cpc.CpcSession;

/** A CPC being played. It can be rewound, and hurries while it loads. */
public final class CpcPlayer extends Player {
    private final CpcSession session;
    private final CpcInput input;
    private final Rewind rewind;
    private boolean hurrying;

    public CpcPlayer(CpcSession session, FrontEnd front) {
        super(session, front);
        this.session = session;
        input = new CpcInput(
                session.machine().keyboard(), session::country, session::typeCharacter, session::cancelPaste);
        rewind = new Rewind(session.machine());
    }

    @Override
    public CpcInput input() {
        return input;
    }

    @Override
    public void forgetHistory() {
        rewind.forget();
    }

    @Override
    void advance(long micros) {
        if (isBusy() != hurrying) {
            // Loading goes faster if only the frames that are shown are drawn, and no sound is mixed.
            hurrying = !hurrying;
            session.machine().setRendering(!hurrying);
            input.setHeldBack(hurrying);
        }
        input.advance(micros);
        if (hurrying) {
            rewind.forget();
        } else {
            rewind.afterSlice(micros, isRacing());
        }
    }

    @Override
    public boolean isTyping() {
        return input.isTyping();
    }

    @Override
    void stepBack() {
        if (!isBusy() && rewind.stepBack()) {
            session.cancelPaste();
            afterJump();
        }
    }
}
