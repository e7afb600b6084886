package dev.krait.judge.server;

import dev.krait.judge.core.files.Digest;

/** Stands for the state of something that a form edits. The form sends it back, so that a later change is noticed. */
public final class Stamp {
    private Stamp() {}

    public static String of(Object state) {
        return new Digest().add(state.toString()).hex().substring(0, 16);
    }

    /** An empty stamp, as a script sends, fits any state. The words say what has changed, as a whole sentence. */
    public static void require(String sent, Object state, String words) {
        if (!sent.isEmpty() && !sent.equals(of(state))) {
            throw new Refusal(
                    Refusal.Kind.CONFLICT,
                    words + "\nYours was not saved, and is still in the form. Send it again to replace theirs.");
        }
    }
}
