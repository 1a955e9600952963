package hanoi.options;

import hanoi.support.BadInputException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Rewords picocli's refusals, which it has only in English. */
public final class OptionErrors {
    private OptionErrors() {}

    /** The word that was refused because it is neither an option nor an option's value, if that is the mistake. */
    public static Optional<String> stray(ParameterException e) {
        return unmatched(e).filter(word -> !word.startsWith("-"));
    }

    public static BadInputException reworded(ParameterException e) {
        if (e.getCause() instanceof BadInputException refusal) {
            return refusal;
        }
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String name = command.qualifiedName();
        Optional<String> unmatched = unmatched(e);
        if (unmatched.isPresent()) {
            return unknown(unmatched.get(), command);
        }
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return new BadInputException("error.value.missing", option.longestName(), option.paramLabel(), name);
        }
        if (e.getArgSpec() instanceof OptionSpec option && option.arity().max() == 0) {
            return new BadInputException("error.value.unwanted", option.longestName());
        }
        return new BadInputException("error.call", name);
    }

    private static Optional<String> unmatched(ParameterException e) {
        return e instanceof UnmatchedArgumentException unmatched
                ? unmatched.getUnmatched().stream().findFirst()
                : Optional.empty();
    }

    private static BadInputException unknown(String arg, CommandSpec command) {
        if (arg.startsWith("-")) {
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return new BadInputException("error.option", arg, command.qualifiedName(), options);
        }
        return command.subcommands().isEmpty()
                ? new BadInputException("error.argument", arg, command.qualifiedName())
                : new BadInputException(
                        "error.command", arg, List.copyOf(command.subcommands().keySet()));
    }
}
