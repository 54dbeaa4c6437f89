package alley.app.records.imports;

import alley.app.games.StoredGame;
import alley.app.sheets.Dates;
import alley.app.sheets.Entry;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.Source;
import alley.app.sheets.grid.Bounded;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.layouts.GameFile;
import alley.app.text.Columns;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.scoresheet.details.Details;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** The games and errors that were read from the files of an import, before anything is stored. */
public final class Draft {
    public static final int MOST_ROWS = 250_000;
    private static final int MAX_BAD_ROWS = 20_000;

    private final List<List<StoredGame>> files = new ArrayList<>();
    private final List<String> fileNames = new ArrayList<>();
    private final List<Long> checksums = new ArrayList<>();
    private final List<Message> badRows = new ArrayList<>();
    private final List<Message> badFiles = new ArrayList<>();
    private final Remarks remarks = new Remarks();
    private final DraftNames names;
    // Games with equal details share one Details object, to save memory.
    private final Map<Details, Details> details = new HashMap<>();
    private final Hints hints;

    private final IntConsumer progress;
    private int rows;
    private @Nullable Place latestBad;

    Draft(Hints hints, DraftNames names, IntConsumer progress) {
        this.hints = hints;
        this.names = names;
        this.progress = progress;
    }

    public void read(String file, Source source) {
        Dates dates = new Dates(hints.order(), LocalDate.now(ZoneId.systemDefault()));
        List<StoredGame> games = new ArrayList<>();
        List<String> written = new ArrayList<>();
        int before = badRows.size();

        latestBad = null;
        try (CheckedInputStream in = new CheckedInputStream(Bounded.file(source.open()), new CRC32C())) {
            GameFile.read(in, hints, remarks.about(file), entry -> {
                if (++rows > MOST_ROWS) {
                    throw new Problem("import.too-many-rows", MOST_ROWS);
                }
                // Bad rows have a lower limit, because each keeps its error message, which is larger than a game.
                if (badRows.size() > MAX_BAD_ROWS) {
                    throw new Problem("import.too-many-bad-rows", MAX_BAD_ROWS);
                }
                progress.accept(rows);
                take(file, entry, dates).ifPresent(scored -> {
                    games.add(stored(scored));
                    written.add(scored.facts().date().intern());
                });
            });
            dates.settle();
            // A table with unknown headings is read as typed games and fails on most lines, so ask about its columns.
            if ((games.isEmpty() || games.size() < badRows.size() - before) && remarks.hasUnknownGrid()) {
                badRows.subList(before, badRows.size()).clear();
                throw new Problem("import.which-columns");
            }
            if (games.isEmpty() && badRows.size() == before) {
                throw new Problem("import.no-games");
            }
            for (int i = 0; i < games.size(); i++) {
                StoredGame.Occasion occasion = games.get(i).occasion();
                LocalDate date = written.get(i).isEmpty() ? hints.date() : dates.of(written.get(i));
                games.set(i, games.get(i).on(new StoredGame.Occasion(date, occasion.details(), occasion.number())));
            }
            files.add(games);
            checksums.add(in.getChecksum().getValue());
            fileNames.add(file.replaceFirst(".*[/\\\\]", ""));
        } catch (IOException e) {
            badFiles.add(Problem.ofFile(file, e).message());
        } catch (Problem problem) {
            badFiles.add(Message.of("common.in-file", file, problem));
        }
    }

    private Optional<Entry.Scored> take(String file, Entry entry, Dates dates) {
        if (entry instanceof Entry.Scored scored) {
            try {
                dates.note(scored.facts().date());
                if (scored.game() != null && scored.game().balls().isEmpty()) {
                    remarks.skipped(entry.place(), Message.of("sheets.passed"));
                    return Optional.empty();
                }
                return Optional.of(scored);
            } catch (Problem problem) {
                // A row with several games is reported only once.
                if (!entry.place().equals(latestBad)) {
                    badRows.add(entry.place().in(file, problem));
                }
                latestBad = entry.place();
            }
        } else if (entry instanceof Entry.Refused refused) {
            badRows.add(entry.place().in(file, refused.cause()));
        } else if (entry instanceof Entry.Passed passed) {
            remarks.skipped(passed.place(), passed.why());
        }
        return Optional.empty();
    }

    private StoredGame stored(Entry.Scored scored) {
        Entry.Facts facts = scored.facts();
        String name = names.of(scored.name(), facts.member());
        Details shared = details.computeIfAbsent(facts.details(), same -> same);
        StoredGame.Occasion undated = new StoredGame.Occasion(null, shared, facts.number());
        StoredGame game = StoredGame.of(name, undated, scored.rules(), scored.game(), scored.total());
        if (!facts.uid().isEmpty()) {
            game = game.as(new StoredGame.Edition(facts.uid(), facts.revision()));
        }
        return names.counted(game);
    }

    List<List<StoredGame>> files() {
        return files;
    }

    List<Long> checksums() {
        return checksums;
    }

    String title() {
        return Columns.left(Names.tidy(String.join(", ", fileNames)), 200).strip();
    }

    public Stream<StoredGame> games() {
        return files.stream().flatMap(List::stream);
    }

    public DraftNames names() {
        return names;
    }

    public List<Message> badRows() {
        return Collections.unmodifiableList(badRows);
    }

    /** Returns the errors that affect whole files, which skipping bad rows can't get past. */
    public List<Message> badFiles() {
        return Collections.unmodifiableList(badFiles);
    }

    public Remarks remarks() {
        return remarks;
    }

    public boolean canStore(boolean skipBad) {
        return badFiles.isEmpty() && names.doubts().isEmpty() && (skipBad || badRows.isEmpty());
    }

    /** Whether any file has games but names no bowler for any of them. */
    public boolean namesNoOne() {
        return files.stream()
                .anyMatch(games -> !games.isEmpty()
                        && games.stream().allMatch(game -> game.name().isEmpty() && !game.isShared()));
    }
}
