package alley.app.arcade;

import alley.app.sheets.grid.TextDecoder;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.wings.Fault;
import alley.wings.Replay;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads and writes the level and replay files of Wings Quest, and turns their faults into messages. */
public final class WingsFiles {
    /** The size limit allows for the longest game with a new key press at every tick. */
    public static final int MAX_CHARACTERS = 100_000;

    private WingsFiles() {}

    /** Reads a file in any common encoding, and sends a message to {@code notes} if the encoding was guessed. */
    public static <T> T read(String file, Function<String, T> reader, Consumer<Message> notes) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            Reader text = TextDecoder.open(in, null, encoding -> {
                Message guessed = Message.of("sheets.encoding-guessed", encoding);
                notes.accept(Message.of("common.in-file", file, guessed));
            });
            return parse(file, TextDecoder.start(text, MAX_CHARACTERS + 1), reader);
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
    }

    static <T> T parse(String source, String text, Function<String, T> reader) {
        if (text.length() > MAX_CHARACTERS) {
            throw new Problem("wings.too-large", source, MAX_CHARACTERS);
        }
        try {
            return reader.apply(text);
        } catch (Fault fault) {
            throw new Problem("wings.at", source, fault.line(), fault.column(), cause(fault));
        }
    }

    public static Problem cause(Fault fault) {
        // An invisible character is shown by its code point, such as U+200B.
        String fact = fault.fact().matches("[\\p{C}\\p{Z}]")
                ? String.format(Locale.ROOT, "U+%04X", fault.fact().codePointAt(0))
                : fault.fact();
        return new Problem(
                "wings.fault." + fault.code().name().toLowerCase(Locale.ROOT).replace('_', '-'), fact);
    }

    /** Throws if the target's folder is missing, or if writing would overwrite a file that is not a replay. */
    public static void checkTarget(Path file) {
        if (file.toFile().length() > 0 && !isReplay(file)) {
            throw new Problem("wings.not-overwritten", file);
        }
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new Problem(ErrorCode.NO_SUCH_FILE, "common.no-such-file", file.resolveSibling(""));
        }
    }

    public static void write(Path file, Replay replay) {
        checkTarget(file);
        try {
            Files.writeString(file, replay.toString());
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
    }

    private static boolean isReplay(Path file) {
        try {
            return read(file.toString(), Replay::read, note -> {}).engine() > 0;
        } catch (Problem other) {
            return false;
        }
    }
}
