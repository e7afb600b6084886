package dev.krait.judge.server.statement;

import java.util.List;
import java.util.Optional;

/**
 * A test as the statement shows it.
 *
 * @param number from 1
 * @param downloads keys of the statement's files that belong to no pane
 */
public record Sample(int number, List<Pane> panes, List<String> downloads) {
    /**
     * One text of a sample.
     *
     * @param interaction its lines start with "&lt;" for the judge and "&gt;" for the program
     * @param cut only the start of the text is here
     * @param file the key of its download
     */
    public record Pane(String label, String text, boolean interaction, boolean cut, Optional<String> file) {}
}
