package hanoi.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ActionTest {
    @Test
    void onlySaveUndoRedoAndTheDigitsShareTheirKeys() {
        Map<String, Long> uses = Arrays.stream(Action.values())
                .flatMap(action -> action.keyLabels().stream())
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        assertThat(uses.keySet().stream().filter(key -> uses.get(key) > 1))
                .containsExactlyInAnyOrder("Ctrl+S", "Ctrl+Z", "Ctrl+Y", "1", "2", "3", "4");
    }
}
