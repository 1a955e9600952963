package hanoi.check.token;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The order of a JSON object's keys means nothing, so the tokens of an object that is a move are put in one order. */
final class KeyOrder {
    private static final Pattern FLAT_OBJECT = Pattern.compile("\\{\\s*+[\"']?\\p{L}++[\"']?\\s*+[:=][^\\[{}]*+}");

    private KeyOrder() {}

    static void sort(String text, List<Token> tokens) {
        int next = 0;
        for (Matcher object = FLAT_OBJECT.matcher(text); text.indexOf('{') >= 0 && object.find(); ) {
            int first = next;
            for (; next < tokens.size() && tokens.get(next).start() < object.end(); next++) {
                first += tokens.get(next).start() < object.start() ? 1 : 0;
            }
            sortMembers(tokens.subList(first, next));
        }
    }

    private static void sortMembers(List<Token> object) {
        List<List<Token>> members = new ArrayList<>();
        for (Token token : object) {
            if (members.isEmpty() || (token.punctuation() & Token.COMMA) != 0) {
                members.add(new ArrayList<>());
            }
            members.get(members.size() - 1).add(token);
        }
        if (members.stream()
                        .mapToInt(KeyOrder::rank)
                        .filter(rank -> rank > 0)
                        .distinct()
                        .count()
                < 2) {
            return;
        }
        members.sort(Comparator.comparing(KeyOrder::rank)
                .thenComparing(member -> member.get(0).key()));
        int opening = object.get(0).punctuation();
        int at = 0;
        for (List<Token> member : members) {
            Token key = member.get(0);
            member.set(
                    0, new Token(key.category(), key.text(), key.key(), key.start(), at == 0 ? opening : Token.COMMA));
            for (Token token : member) {
                object.set(at++, token);
            }
        }
    }

    /** The source and the target come last. */
    private static int rank(List<Token> member) {
        return Keyword.FROM.matches(member.get(0)) ? 1 : Keyword.TO.matches(member.get(0)) ? 2 : 0;
    }
}
