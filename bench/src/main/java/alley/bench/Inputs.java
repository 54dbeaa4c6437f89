package alley.bench;

import alley.bowling.Game;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Random;

/** Made-up games, the same on every run. */
final class Inputs {
    private Inputs() {}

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

    /** A sheet in which each bowler has so many games, three a night. */
    static Path sheet(Path folder, int games, int each) throws IOException {
        Random random = new Random(1);
        Path file = folder.resolve(games + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("name,date,marks\n");
            for (int i = 0; i < games; i++) {
                out.write("Bowler " + i / each + "," + LocalDate.of(1990, 1, 1).plusDays(i % each / 3) + ","
                        + game(random) + "\n");
            }
        }
        return file;
    }
}
