package hanoi.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.lesson.Slide;
import hanoi.mode.PredictMode;
import hanoi.mode.Workspace;
import hanoi.mode.explain.Question;
import hanoi.picture.draw.Appearance;
import hanoi.picture.page.PageLayout;
import hanoi.picture.panel.Panel;
import hanoi.support.ProgressListener;
import hanoi.text.Caption;
import hanoi.text.Messages;
import hanoi.text.SlideParts;
import hanoi.text.Voice;
import hanoi.timeline.play.Player;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Clicks through a deck, and records as JSON what the web page shows at each step:
 *
 * <pre>
 * {"framesPerSecond": 30,
 *  "steps": [{"slide": 0, "idea": "Move disk 3 to C", "counter": "Move 4 of 7", "detail": "…", "banner": "",
 *             "voice": "step", "revealed": 0, "beside": 0.4,
 *             "question": {"prompt": "…", "right": 1, "isAnswered": false,
 *                          "choices": [{"label": "A → C", "isCode": false, "reply": "…"}, …]},
 *             "wide": {"flight": [PICTURE, …], "board": PICTURE, "panel": PICTURE}, "narrow": {…}, "short": {…}}, …],
 *  "shapes": [SHAPE, …], "forms": [FORM, …]}
 * </pre>
 *
 * A step's flight leads to it from the step before. {@link ShapeTable} describes pictures, shapes and forms.
 */
final class PageRecording {
    private static final int FRAMES_PER_SECOND = 30;

    private final Deck deck;
    private final Appearance appearance;
    private final ShapeTable table = new ShapeTable();
    private final List<Map<String, Object>> steps = new ArrayList<>();
    private final List<Slide> slides = new ArrayList<>();
    private final List<String> contents = new ArrayList<>();

    PageRecording(Deck deck, Appearance appearance, ProgressListener progress) {
        this.deck = deck;
        this.appearance = appearance;
        deck.rewind();
        for (int step = 0; step <= deck.steps(); step++) {
            progress.report(step / (deck.steps() + 1.0));
            boolean opensSlide = step == 0 || deck.forward();
            recordStep(opensSlide);
        }
    }

    /** The slides of a lesson. A range of moves has none. */
    List<Slide> slides() {
        return slides;
    }

    /** The titles of the slides or, for a range of moves, of its stages. */
    List<String> contents() {
        return contents;
    }

    private void recordStep(boolean opensSlide) {
        Workspace workspace = deck.workspace();
        Optional<Slide> slide = deck.slide();
        Map<String, Object> step = new LinkedHashMap<>();
        boolean hasBoard = slide.isEmpty() || slide.get().start().isPresent();
        if (hasBoard) {
            recordPictures(step);
        }
        Voice voice = slide.map(shown -> Voice.of(workspace, shown)).orElse(Voice.STEP);
        step.put("voice", voice.name().toLowerCase(Locale.ROOT));
        step.put("revealed", slide.map(Slide::revealed).orElse(0));
        step.put("beside", slide.map(SlideParts::besideShare).orElse(0.0));
        if (hasBoard) {
            Caption caption = caption();
            if (voice == Voice.STEP) {
                step.put("idea", caption.idea());
                step.put("detail", caption.detail());
            }
            if (workspace.mode() instanceof PredictMode predicting) {
                predicting.answered().ifPresent(question -> step.put("question", describe(question, true)));
                predicting.asked().ifPresent(question -> {
                    step.put("question", describe(question, false));
                    step.replace("detail", messages().get("export.page.choose"));
                });
            }
            if (Caption.isShown(workspace, slide)) {
                step.put("counter", caption.counter());
                step.put("banner", caption.banner());
            }
        } else {
            Arrays.stream(PageLayout.values()).forEach(layout -> step.put(layout.id(), Map.of()));
        }
        if (slide.isPresent() && opensSlide) {
            slides.add(slide.get());
            contents.add(slide.get().title());
        } else if (slide.isEmpty()
                && (opensSlide
                        || !contents.get(contents.size() - 1).equals(caption().idea()))) {
            contents.add(caption().idea());
        }
        step.put("slide", contents.size() - 1);
        steps.add(step);
    }

    private Map<String, Object> describe(Question question, boolean isAnswered) {
        Messages messages = messages();
        // Sorted, so that the same lesson always gives the same file.
        List<Map<String, Object>> choices = new ArrayList<>();
        for (Question.Choice choice : question.choices()) {
            choices.add(new TreeMap<>(Map.of(
                    "label", messages.get(choice.label()),
                    "isCode", choice.isCode(),
                    "reply", messages.capitalised(choice.reply()))));
        }
        return new TreeMap<>(Map.of(
                "prompt",
                messages.capitalised(question.prompt()),
                "choices",
                choices,
                "right",
                question.right(),
                "isAnswered",
                isAnswered));
    }

    private Messages messages() {
        return appearance.about(deck.workspace()).messages();
    }

    private Caption caption() {
        return Caption.of(deck.workspace(), messages());
    }

    private void recordPictures(Map<String, Object> step) {
        Player player = deck.workspace().player();
        Optional<Panel> panel = deck.panel();
        Map<PageLayout, List<List<Integer>>> flights = new EnumMap<>(PageLayout.class);
        while (player.isMoving() && player.flight().moves().signum() > 0) {
            for (PageLayout layout : PageLayout.values()) {
                flights.computeIfAbsent(layout, first -> new ArrayList<>()).add(board(layout, panel));
            }
            player.tick(1.0 / FRAMES_PER_SECOND);
        }
        deck.land();
        for (PageLayout layout : PageLayout.values()) {
            Map<String, Object> pictures = new LinkedHashMap<>();
            Optional.ofNullable(flights.get(layout)).ifPresent(frames -> pictures.put("flight", frames));
            pictures.put("board", board(layout, panel));
            panel.ifPresent(
                    shown -> pictures.put("panel", table.add(layout.panel(deck.workspace(), shown, appearance))));
            step.put(layout.id(), pictures);
        }
    }

    private List<Integer> board(PageLayout layout, Optional<Panel> panel) {
        return table.add(layout.board(deck.workspace(), deck.slide(), panel, appearance));
    }

    String json() throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("framesPerSecond", FRAMES_PER_SECOND);
            json.writeFieldName("steps");
            write(steps, json);
            json.writeFieldName("shapes");
            write(table.shapes(), json);
            json.writeFieldName("forms");
            write(table.forms(), json);
            json.writeEndObject();
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
