package precon.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    @Test
    void keepsTheOrderWhenNested() {
        List<Integer> numbers = IntStream.range(0, 200).boxed().toList();

        List<Integer> sums = Parallel.map(
                numbers,
                end -> Parallel.map(numbers.subList(0, end), n -> n).stream()
                        .mapToInt(n -> n)
                        .sum());

        assertThat(sums)
                .isEqualTo(numbers.stream().map(end -> end * (end - 1) / 2).toList());
    }

    @Test
    void throwsWhatTheLowestIndexThrew() {
        assertThatThrownBy(() -> Parallel.each(1000, index -> {
                    if (index % 100 == 37) {
                        throw new IllegalStateException("at " + index);
                    }
                }))
                .hasMessage("at 37");
    }

    @Test
    void finishesWhileEveryHelperIsBusyWithOtherWork() {
        var release = new CompletableFuture<Boolean>();
        var begun = new CompletableFuture<Boolean>();
        CompletableFuture<Void> other = CompletableFuture.runAsync(
                () -> Parallel.each(1000, index -> {
                    begun.complete(true);
                    release.join();
                }),
                work -> new Thread(work).start());
        begun.join();

        assertThat(Parallel.map(List.of(1, 2, 3), n -> 2 * n)).containsExactly(2, 4, 6);
        assertThat(other).isNotDone();
        release.complete(true);
        other.join();
    }
}
