package typein.runner;

import typein.cpc.Model;
import typein.hp.panel.Faceplate;
import typein.runner.cpc.CpcOptions;
import typein.runner.cpc.CpcSession;
import typein.runner.cpc.Wanted;
import typein.runner.hp.CalculatorOptions;
import typein.runner.hp.ModelSession;
import typein.runner.saturn.SaturnOptions;
import typein.runner.saturn.SaturnSession;

/** Switches on a machine with our free firmware and nothing loaded, as {@code --headless --empty} does. */
public final class Typein {
    private Typein() {}

    /** An Amstrad CPC 6128, which becomes a 464, or French or Spanish, if it opens a listing that needs that. */
    public static Session cpc() {
        return new CpcSession(CpcOptions.of(Wanted.ANY));
    }

    /** An Amstrad CPC 464, 664 or 6128. */
    public static Session cpc(int model) {
        return new CpcSession(CpcOptions.of(Model.named(Integer.toString(model))
                .orElseThrow(() -> new IllegalArgumentException("the models are 464, 664 and 6128, not " + model))));
    }

    /** An HP-32S, which becomes a 32SII if it opens a listing that needs one. */
    public static Session hp32s() {
        return new ModelSession(CalculatorOptions.PLAIN);
    }

    public static Session hp32sii() {
        return new ModelSession(CalculatorOptions.PLAIN.withModel(Faceplate.HP32SII));
    }

    /** An HP-32S as Saturn hardware. */
    public static Session saturn() {
        return new SaturnSession(SaturnOptions.PLAIN);
    }
}
