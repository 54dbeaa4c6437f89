package alley.bench;

import alley.bowling.Game;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Random;
import java.util.stream.IntStream;

/** Generates games and score files, which are the same on every run. */
final class GeneratedGames {
    private GeneratedGames() {}

    static Game game(Random random) {
        Game game = Game.start();
        while (!game.isComplete()) {
            game = game.roll(
                    random.nextInt(game.canStrike() ? 3 : 2) == 0
                            ? game.standing()
                            : Math.max(random.nextInt(game.standing() + 1), random.nextInt(game.standing() + 1)));
        }
        return game;
    }

    /** A league's size. The weeks after the first {@code bowled} weeks have line-ups but no scores. */
    record LeagueSize(int teams, int teamSize, int games, int weeks, int bowled) {}

    /** Returns the text of a league's scores file. */
    static String season(String name, LeagueSize league) {
        Random random = new Random(1);
        StringBuilder sheet = new StringBuilder("week,team,opponent,bowler");
        IntStream.rangeClosed(1, league.games())
                .forEach(game -> sheet.append(",game").append(game));
        for (int week = 1; week <= league.weeks(); week++) {
            for (int team = 0; team < league.teams(); team++) {
                // Two opponents' numbers add up to an odd number, so no team is paired with itself.
                int opponent = Math.floorMod(2 * week + 1 - team, league.teams());
                for (int seat = 0; seat < league.teamSize(); seat++) {
                    sheet.append(
                            "\n" + week + "," + name + team + "," + name + opponent + "," + name + team + "-" + seat);
                    for (int game = 0; game < league.games(); game++) {
                        sheet.append(',')
                                .append(week > league.bowled() ? "pending" : String.valueOf(random.nextInt(100, 250)));
                    }
                }
            }
        }
        return sheet.toString();
    }

    static Path sheet(Path folder, int games, int each) throws IOException {
        return sheet(folder, 0, games, each);
    }

    /** Writes a CSV file with {@code each} games per bowler, three a night, numbering from {@code firstBowler}. */
    static Path sheet(Path folder, int firstBowler, int games, int each) throws IOException {
        Random random = new Random(1);
        Path file = folder.resolve(games + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("name,date,marks\n");
            for (int i = 0; i < games; i++) {
                out.write("Bowler " + (firstBowler + i / each) + ","
                        + LocalDate.of(1990, 1, 1).plusDays(i % each / 3) + "," + game(random) + "\n");
            }
        }
        return file;
    }
}
