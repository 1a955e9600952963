package hanoi.check;

import java.util.List;

/** The pegs from left to right, by the keys of their names and as the text spells them. */
record NamedPegs(List<String> keys, List<String> spellings) {
    /** Among other words the case counts, or every "a" would be a peg. */
    boolean spell(Token token) {
        return spellings.contains(token.text());
    }
}
