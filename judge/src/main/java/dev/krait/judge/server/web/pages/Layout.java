package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.web.http.Request;
import java.time.InstantSource;
import java.util.Optional;

/** Makes pages, with what the header around each of them needs. */
public record Layout(Questions questions, OfferedLanguages languages, InstantSource clock) {
    public Page page(Request request) {
        return new Page(this, request, Optional.empty());
    }

    Page page(Request request, ContestView contest) {
        return new Page(this, request, Optional.of(contest));
    }
}
