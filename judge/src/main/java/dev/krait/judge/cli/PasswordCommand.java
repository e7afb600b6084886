package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Passwords;
import dev.krait.judge.server.db.Database;
import java.time.Clock;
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
        try (Database database = storage.open()) {
            Accounts accounts = new Accounts(database, Clock.systemUTC());
            Account account = accounts.named(username)
                    .orElseThrow(() -> new InputException("there is no account called " + username));
            String password = Passwords.random();
            accounts.setPassword(account, password);
            accounts.setEnabled(account, true);
            console.screen().line("The password of " + account.username() + " is now: " + password);
        }
        return ExitStatus.DONE;
    }
}
