package dev.krait.judge.server.accounts;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column in a list of accounts holds. */
public enum Column {
    IGNORED("Not used", "members|university|institution|school|idnumber|studentid|sisuserid"),
    USERNAME("Username", "username|login|loginid|sisloginid|userid"),
    EMAIL("Email: the username, if there is no other", "email|emailaddress|mail"),
    NAME("Name", "name|fullname|displayname|teamname|team|student|studentname"),
    FIRST_NAME("First name", "firstname|givenname|forename"),
    LAST_NAME("Last name", "lastname|surname|familyname"),
    PASSWORD("Password", "password"),
    ROLE("Role", "role|type"),
    GROUPS("Groups", "groups?|group\\d|class|sections?|cohort");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern headings;

    Column(String label, String headings) {
        this.label = label;
        this.headings = Pattern.compile(headings);
    }

    public String label() {
        return label;
    }

    /** Empty for a text that is not a usual heading. */
    static Optional<Column> headed(String cell) {
        String word = cell.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
        return Stream.of(values())
                .filter(column -> column.headings.matcher(word).matches())
                .findFirst();
    }
}
