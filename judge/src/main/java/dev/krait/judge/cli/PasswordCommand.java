package dev.krait.judge.cli;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.Accounts;
import dev.krait.judge.contest.Passwords;
import dev.krait.judge.contest.Store;
import dev.krait.judge.core.Judge;
import dev.krait.judge.files.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "password", description = "Give an account of the online judge a new password, and enable it.")
final class PasswordCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "USERNAME", description = "The default is admin.")
    String username = Accounts.ADMIN;

    @Mixin
    StoreOptions storage = new StoreOptions();

    @Override
    int run(Judge judge, Console console) {
        if (storage.url == null) {
            StoreOptions.requireDatabaseIn(storage.folder());
        }
        try (Store store = storage.open()) {
            Account account = store.accounts()
                    .named(username)
                    .orElseThrow(() -> new InputException("there is no account called " + username));
            String password = Passwords.random();
            store.accounts().setPassword(account, password);
            store.accounts().setEnabled(account, true);
            console.screen().line("The password of " + account.username() + " is now: " + password);
        }
        return ExitStatus.DONE;
    }
}
