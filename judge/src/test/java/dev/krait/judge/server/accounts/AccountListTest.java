package dev.krait.judge.server.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.krait.judge.core.base.InputException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccountListTest {
    private static final String CLEAN =
            "username,name,password,role\nada,\"Lovelace, Ada\",example-1,admin\nzoë,Zoë O'Neil,example-2,\n";

    private static List<NewAccount> read(String text) {
        return AccountList.read("list.csv", text.getBytes(UTF_8));
    }

    @Test
    void aListAsPeopleSaveItIsReadAsACleanOne() {
        List<NewAccount> expected = List.of(
                new NewAccount("ada", "Lovelace, Ada", "example-1", Role.ADMIN),
                new NewAccount("zoë", "Zoë O'Neil", "example-2", Role.CONTESTANT));
        String semicolons =
                "username;name;password;role\nada;Lovelace, Ada;example-1;admin\nzoë;Zoë O'Neil;example-2;\n";
        for (String text : List.of(
                CLEAN,
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.strip(),
                CLEAN + "\n,,,\n",
                semicolons,
                "sep=;\n" + semicolons,
                "Class 7b, spring\n\n" + semicolons,
                "Usernames, \"spring\n" + semicolons,
                "Class 7b, spring\n" + semicolons.replace("username", "Login"),
                "sep=|\n" + semicolons.replace(';', '|'),
                semicolons.substring(semicolons.indexOf('\n')),
                CLEAN.replace(",\"", ", \"").replace("\",", "\" ,"),
                semicolons.replace(';', '\t'),
                semicolons.replace(";", " ; "),
                CLEAN.substring(CLEAN.indexOf('\n')),
                Normalizer.normalize(CLEAN, Normalizer.Form.NFD),
                "Role,E-mail,Password,Full Name,User name\nAdmin,,example-1,\"Lovelace, Ada\",ADA\ncontestant,,example-2,Zoë O'Neil,Zoë")) {
            assertThat(read(text)).as(text).isEqualTo(expected);
        }
        for (String charset : List.of("windows-1252", "UTF-16", "UTF-16LE")) {
            assertThat(AccountList.read("list.csv", CLEAN.getBytes(Charset.forName(charset))))
                    .as(charset)
                    .isEqualTo(expected);
        }
    }

    @Test
    void usualHeadingsAreNeverAnAccount() {
        Map.of(
                        "Email,Name\nada@example.org,Ada Example", "ada@example.org",
                        "Username,First name,Last name,Email\nada,Ada,Example,ada@example.org", "ada",
                        "Team,Members,University\nAda Example,Ada and Bo,Example University", "ada-example")
                .forEach((text, username) -> assertThat(
                                AccountList.of("list.csv", text).accounts(""))
                        .as(text)
                        .allMatch(account -> account.password().matches("\\w{4}(-\\w{4}){3}"))
                        .extracting(NewAccount::username, NewAccount::name)
                        .containsExactly(tuple(username, "Ada Example")));
    }

    @Test
    void onlyTheUsernameIsNeeded() {
        List<NewAccount> accounts = read("Ada,,,team\nbo\n");
        assertThat(accounts)
                .extracting(NewAccount::username, NewAccount::name)
                .containsExactly(tuple("ada", "Ada"), tuple("bo", "bo"));
        assertThat(accounts)
                .extracting(NewAccount::password)
                .doesNotHaveDuplicates()
                .allMatch(password -> password.length() >= 16);
    }

    @Test
    void aFaultIsNamedWithItsRow() {
        Map.of(
                        "ada\n\nADA",
                        "row 3: The username ada is there twice",
                        "ada lovelace",
                        "row 1: A username has",
                        "ada,Ada,short",
                        "row 1: A password has 8",
                        "ada,Ada,,boss",
                        "row 1: The role is",
                        "username,name\nada,Lovelace, Ada",
                        "row 2: It has more than 2 cells",
                        "ada,\"Ada\nbo,Bo",
                        "row 1: A quote is not closed",
                        "name,password\nAda,example-1",
                        "none called username",
                        "\n",
                        "holds 0 accounts",
                        "PK\3\4\0",
                        "is not text",
                        IntStream.range(0, 2001).mapToObj(i -> "u" + i + "\n").collect(Collectors.joining()),
                        "1 to 2000")
                .forEach((text, message) -> assertThatThrownBy(() -> read(text))
                        .isInstanceOf(InputException.class)
                        .hasMessageStartingWith("list.csv")
                        .hasMessageContaining(message));
    }
}
