package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import java.nio.charset.StandardCharsets;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "completion", description = "Print a script that makes bash or zsh complete Krait's commands.")
final class CompletionCommand extends Subcommand {
    enum Shell {
        BASH,
        ZSH
    }

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash (the default) or zsh.")
    Shell shell = Shell.BASH;

    /** picocli's script serves both shells, once zsh has loaded its completion system. */
    @Override
    int run(Judge judge, Console console) {
        CommandLine krait = new CommandLine(new Main(Host.ofProcess()));
        Main.COMMANDS.forEach((name, command) -> krait.addSubcommand(name, command.get()));
        String start =
                shell == Shell.ZSH ? "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }\n" : "";
        console.echo((start + AutoComplete.bash("krait", krait)).getBytes(StandardCharsets.UTF_8));
        return ExitStatus.DONE;
    }
}
