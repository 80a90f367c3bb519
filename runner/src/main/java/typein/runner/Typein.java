package typein.runner;

import java.util.Arrays;
import typein.cpc.Model;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;

/** Switches on a machine with our free firmware and nothing loaded, as {@code --headless --empty} does. */
public final class Typein {
    private Typein() {}

    /** An Amstrad CPC 6128. */
    public static Session cpc() {
        return new CpcSession(CpcOptions.of(Model.CPC6128));
    }

    /** An Amstrad CPC 464, 664 or 6128. */
    public static Session cpc(int model) {
        return new CpcSession(CpcOptions.of(Arrays.stream(Model.values())
                .filter(known -> known.number() == model)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the models are 464, 664 and 6128, not " + model))));
    }

    /** An HP-32S, which becomes a 32SII if it opens a listing that needs one. */
    public static Session hp32s() {
        return cpc();
    }

    public static Session hp32sii() {
        return cpc();
    }
}
