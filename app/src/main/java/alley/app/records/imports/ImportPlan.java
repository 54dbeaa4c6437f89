package alley.app.records.imports;

import alley.app.games.StoredGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What storing some files would do to the record, game by game. */
public final class ImportPlan {
    final List<File> files = new ArrayList<>();
    final List<Alias> aliases = new ArrayList<>();
    final List<StoredGame> outdated = new ArrayList<>();
    final List<StoredGame> lacking = new ArrayList<>();

    /** A stored game, and the form that takes its place. */
    public record Change(StoredGame was, StoredGame becomes) {}

    /** A new game that is the fuller record of the stored one with this id. */
    record Cover(StoredGame game, long lesser) {}

    /**
     * A file's own uid and revision for a game that is stored under another uid.
     *
     * @param replaces whether the import changes that game, so that taking it back must forget this too
     */
    record Alias(StoredGame.Edition inFile, String uid, boolean replaces) {}

    /** One file's part. */
    static final class File {
        final int games;
        final List<StoredGame> added = new ArrayList<>();
        final List<Cover> covers = new ArrayList<>();
        final List<Change> changes = new ArrayList<>();
        final List<StoredGame> known = new ArrayList<>();
        /** The stored rows that it holds too. */
        final Set<Long> held = new LinkedHashSet<>();

        File(int games) {
            this.games = games;
        }
    }

    ImportPlan(List<List<StoredGame>> read) {
        read.forEach(games -> files.add(new File(games.size())));
    }

    public List<StoredGame> added() {
        return files.stream()
                .flatMap(file ->
                        Stream.concat(file.added.stream(), file.covers.stream().map(Cover::game)))
                .toList();
    }

    /** How many of the added games were there before, with only a score or with no name. */
    public int detailed() {
        return files.stream().mapToInt(file -> file.covers.size()).sum();
    }

    public List<Change> changed() {
        return files.stream().flatMap(file -> file.changes.stream()).toList();
    }

    /** The files' games that the record has, or had until the host deleted them. */
    public List<StoredGame> known() {
        return files.stream().flatMap(file -> file.known.stream()).toList();
    }

    /** Those of the known games that the record has in another form, which stays. */
    public List<StoredGame> outdated() {
        return Collections.unmodifiableList(outdated);
    }

    /** The stored games that an earlier copy of a sheet had and this one hasn't. They stay. */
    public List<StoredGame> lacking() {
        return Collections.unmodifiableList(lacking);
    }

    public boolean changesNothing() {
        return files.stream().allMatch(file -> file.added.isEmpty() && file.covers.isEmpty() && file.changes.isEmpty());
    }
}
