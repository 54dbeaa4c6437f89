package alley.app.records.imports;

import alley.app.games.Bowlers;
import alley.app.games.StoredGame;
import alley.app.text.Message;
import alley.app.text.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Decides under which bowler's name each game of a {@link ImportDraft} is stored. */
public final class ImportedNames {
    private final Map<String, NameMapping> names = new LinkedHashMap<>();
    private final Map<String, String> storeAs = new HashMap<>();
    private final Map<String, String> firstMembers;
    private final Function<String, Optional<Message>> doubtOf;
    private final Map<String, Message> doubts = new LinkedHashMap<>();

    /** A name as written in the files, the name under which its games are stored, and the number of games. */
    public record NameMapping(String inFile, String as, int games) {}

    ImportedNames(
            Map<String, String> storeAs,
            Map<String, String> firstMembers,
            Function<String, Optional<Message>> doubtOf) {
        this.firstMembers = firstMembers;
        this.doubtOf = doubtOf;
        storeAs.forEach((inFile, as) -> {
            if (!as.isBlank()) {
                this.storeAs.put(Names.key(inFile), Names.checked(as));
            }
        });
    }

    /** Returns the name, plus a letter if a namesake has another membership number. The number itself is private. */
    String of(String name, String member) {
        if (member.isEmpty() || name.isEmpty()) {
            return name;
        }
        String apart = name;
        for (int namesake = 2; !isOf(apart, member); namesake++) {
            apart = Bowlers.qualified(
                    name, namesake <= 26 ? String.valueOf((char) ('A' + namesake - 1)) : String.valueOf(namesake));
        }
        return apart;
    }

    /** Whether a name belongs to a membership number. A name that has no number yet is assigned this number. */
    private boolean isOf(String name, String member) {
        String key = firstMembers.containsKey(Names.key(name)) ? Names.key(name) : Names.person(name);
        return firstMembers.computeIfAbsent(key, same -> member).equals(member);
    }

    /** Counts a game for each of its bowlers, and returns the game with the names under which it is stored. */
    StoredGame counted(StoredGame game) {
        Map<String, String> counted = new HashMap<>();
        for (String name : game.isShared() ? game.throwers() : List.of(game.name())) {
            counted.computeIfAbsent(name, this::count);
        }
        return game.renamed(name -> counted.getOrDefault(name, name));
    }

    private String count(String name) {
        String key = Names.key(name);
        NameMapping known = names.get(key);
        if (known == null) {
            known = new NameMapping(name, storeAs.getOrDefault(key, storeAs.getOrDefault(Names.person(name), name)), 0);
            if (Names.isKorean(known.as())) {
                doubtOf.apply(known.as()).ifPresent(doubt -> doubts.put(key, Message.of("import.which-bowler", doubt)));
            }
        }
        names.put(key, new NameMapping(known.inFile(), known.as(), known.games() + 1));
        return known.as();
    }

    Map<String, String> firstMembers() {
        return firstMembers;
    }

    public List<NameMapping> all() {
        return List.copyOf(names.values());
    }

    /** Returns a question for each name that could mean more than one stored bowler. */
    public List<Message> doubts() {
        return List.copyOf(doubts.values());
    }
}
