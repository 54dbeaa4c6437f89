package alley.pocket.browser;

import alley.bowling.Refusal;
import alley.pocket.Pocket;
import alley.pocket.book.Fields;
import alley.pocket.book.Objection;
import alley.pocket.book.Phone;
import alley.pocket.book.StoredLines;
import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;

/** A {@link Pocket} in the terms of a script. Fields come as a list in which each name is followed by its text. */
public final class Session {
    private final Phone phone;
    private final Words words;
    private final List<Fields> rows = new ArrayList<>();
    private Pocket pocket;
    private Pocket.Step step = new Pocket.Step(List.of(), "", "", () -> {});
    private String fault = "";

    private record OnDevice(Device device) implements Phone {
        @Override
        public double now() {
            return device.now();
        }

        @Override
        public String dateAt(double time) {
            return device.dateAt(time);
        }

        @Override
        public String day(String date) {
            return device.day(date);
        }

        @Override
        public String newId() {
            return device.newId();
        }

        @Override
        public String tidy(String typed) {
            return typed.isEmpty() ? typed : device.tidy(typed);
        }

        @Override
        public double copiedAt() {
            return device.copiedAt();
        }
    }

    Session(Device device) {
        Map<String, Map<String, String>> tables = new HashMap<>();
        phone = new OnDevice(device);
        words = new Words(table -> tables.computeIfAbsent(
                table, name -> Fields.of(device.messages(name)).given()));
        pocket = new Pocket(phone, words, List.of());
    }

    /** Why the latest call was refused, or empty if it was not. */
    @JSExport
    public String fault() {
        return fault;
    }

    @JSExport
    public void load(String[] stored) {
        tried(() -> {
            pocket = new Pocket(phone, words, Arrays.asList(stored));
            return "";
        });
    }

    @JSExport
    public String screen(String name, String[] fields) {
        return tried(() -> pocket.screens().screen(name, Fields.of(fields)));
    }

    @JSExport
    public String part(String name, String[] fields) {
        return tried(() -> pocket.screens().part(name, Fields.of(fields)));
    }

    @JSExport
    public void prepare(String[] fields) {
        tried(() -> {
            step = pocket.prepare(Fields.of(fields));
            return "";
        });
    }

    /** A file's rows come one at a time, because TeaVM 0.16.0 can't take a list of lists. */
    @JSExport
    public void addRow(String[] fields) {
        rows.add(Fields.of(fields));
    }

    /** Prepares the rows that have been added. */
    @JSExport
    public void prepareFile() {
        List<Fields> file = List.copyOf(rows);
        rows.clear();
        tried(() -> {
            step = pocket.prepareFile(file);
            return "";
        });
    }

    /** What to store for the step that was prepared, each uid followed by its line. */
    @JSExport
    public String[] toStore() {
        List<String> pairs = new ArrayList<>();
        step.lines().forEach(line -> Collections.addAll(pairs, line.uid(), StoredLines.write(line)));
        return pairs.toArray(new String[0]);
    }

    /** Takes the step in, and gives the address to go to and what to say. Either may be empty. */
    @JSExport
    public String[] stored() {
        pocket.stored(step);
        return new String[] {step.address(), step.said()};
    }

    @JSExport
    public String exported() {
        return pocket.export();
    }

    private String tried(Supplier<String> work) {
        fault = "";
        try {
            return work.get();
        } catch (Objection | Refusal cause) {
            fault = Objection.explain(cause, words);
            return "";
        }
    }
}
