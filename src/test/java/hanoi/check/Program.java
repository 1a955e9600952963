package hanoi.check;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A student's recursive program, described by what it prints: {@code before} and {@code after} everything, on each
 * {@code call} and {@code return}, and for each {@code move}, or in the {@code base} case. One that prints only the
 * towers has a {@code state} instead. {@code least} is the fewest disks at which its output shows its form.
 * {@code joined} says when its moves can still be read if they are all on one line: {@code always}, which is the default,
 * only with {@code semicolons} between them, or {@code never}.
 */
record Program(Map<String, String> parts) {
    static List<Program> all() throws IOException {
        return in("programs.txt");
    }

    static List<Program> in(String file) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/hanoi/check", file))
                .replace("\r", "");
        return Arrays.stream(text.split("\n\n"))
                .skip(1)
                .map(paragraph -> new Program(paragraph
                        .lines()
                        .map(line -> line.split(" +", 2))
                        .collect(Collectors.toMap(
                                part -> part[0],
                                part -> part[1].replace("\\n", "\n")
                                        .replace("\\s", " ")
                                        .replace("\\t", "\t")
                                        .replace("\\e", "\033")))))
                .toList();
    }

    int least() {
        return Integer.parseInt(parts.getOrDefault("least", "1"));
    }

    boolean isReadWhenJoinedBy(String separator) {
        String when = parts.getOrDefault("joined", "always");
        return when.equals("always") || (when.equals("semicolons") && separator.contains(";"));
    }

    boolean printsMoves() {
        return parts.containsKey("move");
    }

    /**
     * What it prints when told to carry the disks to {@code target}.
     *
     * @param fault changes the text of a move, given its number
     */
    String output(int disks, Peg target, BiFunction<Integer, String, String> fault) {
        Run run = new Run(disks, fault);
        Peg spare = new Peg(3 - target.index());
        run.print("before", disks, Peg.A, spare, target);
        run.carry(disks, Peg.A, spare, target);
        run.print("after", disks, Peg.A, spare, target);
        return run.text.toString();
    }

    @Override
    public String toString() {
        return parts.get("name");
    }

    private final class Run {
        private final StringBuilder text = new StringBuilder();
        private final List<String> pegs =
                List.of(parts.getOrDefault("pegs", "A,B,C").split(","));
        private final int disks;
        private final BiFunction<Integer, String, String> fault;
        private Position position;
        private int moves;

        Run(int disks, BiFunction<Integer, String, String> fault) {
            this.disks = disks;
            this.fault = fault;
            position = Catalogue.named("classic").puzzle(disks).start();
        }

        void carry(int disk, Peg from, Peg via, Peg to) {
            if (disk > 0) {
                print("call", disk, from, via, to);
                carry(disk - 1, from, to, via);
                position = position.after(new Move(from, to));
                moves++;
                String part = disk == 1 && parts.containsKey("base") ? "base" : printsMoves() ? "move" : "state";
                text.append(fault.apply(moves, filled(part, disk, from, via, to)));
                carry(disk - 1, via, from, to);
                print("return", disk, from, via, to);
            }
        }

        void print(String part, int disk, Peg from, Peg via, Peg to) {
            text.append(filled(part, disk, from, via, to));
        }

        private String filled(String part, int disk, Peg from, Peg via, Peg to) {
            return Pattern.compile("\\{(\\w+)}")
                    .matcher(parts.getOrDefault(part, ""))
                    .replaceAll(field -> String.valueOf(
                            switch (field.group(1)) {
                                case "n" -> disks;
                                case "total" -> (1 << disks) - 1;
                                case "move" -> moves;
                                case "padded" -> "%03d".formatted(moves);
                                case "disk" -> disk;
                                case "zero" -> disk - 1;
                                case "depth" -> disks - disk;
                                case "indent" -> "|  ".repeat(disks - disk);
                                case "from" -> pegs.get(from.index());
                                case "via" -> pegs.get(via.index());
                                case "to" -> pegs.get(to.index());
                                case "drawing" -> drawing();
                                case "position" -> pegOfEachDisk();
                                default -> stack(field.group(1).charAt(0));
                            }));
        }

        /** From the bottom for a capital, and from the top otherwise. */
        private String stack(char peg) {
            List<String> trays = new ArrayList<>(position.tower(Peg.named(Character.toUpperCase(peg))).trays().stream()
                    .map(Tray::toString)
                    .toList());
            if (Character.isLowerCase(peg)) {
                Collections.reverse(trays);
            }
            return String.join(", ", trays);
        }

        private String pegOfEachDisk() {
            char[] letters = new char[disks];
            for (Peg peg : position.pegs()) {
                for (Tray tray : position.tower(peg).trays()) {
                    letters[tray.size() - 1] = peg.toString().charAt(0);
                }
            }
            return new String(letters);
        }

        private String drawing() {
            StringBuilder rows = new StringBuilder();
            for (int level = disks - 1; level >= 0; level--) {
                for (Tower tower : position.towers()) {
                    int size = level < tower.height() ? tower.trays().get(level).size() : 0;
                    rows.append(" ".repeat(disks - size + 1))
                            .append("=".repeat(size))
                            .append('|')
                            .append("=".repeat(size))
                            .append(" ".repeat(disks - size));
                }
                rows.append('\n');
            }
            return rows + "-".repeat(6 * disks + 6) + "\n";
        }
    }
}
