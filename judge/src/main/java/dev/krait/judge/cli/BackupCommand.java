package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.server.db.Backup;
import dev.krait.judge.server.db.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Copy the online judge's SQLite database, even while it runs.")
final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new folder for the copy. krait serve --data DIR starts from it.")
    Path target = Path.of("");

    @Mixin
    StoreOptions storage = new StoreOptions();

    @Override
    int run(Judge judge, Console console) {
        if (storage.url != null) {
            throw new InputException("PostgreSQL is backed up with its own pg_dump; docs/deployment.md says how");
        }
        StoreOptions.requireDatabaseIn(storage.folder());
        OutputFile.requireWritable(target, true);
        if (Files.exists(target) && !Folders.everythingIn(target).isEmpty()) {
            throw new InputException(target, "is not empty; name a new folder");
        }
        Backup.copy(storage.folder(), target);
        console.screen()
                .line("Copied "
                        + Quantities.size(Database.fileIn(target).toFile().length()) + " to "
                        + Database.fileIn(target));
        return ExitStatus.DONE;
    }
}
