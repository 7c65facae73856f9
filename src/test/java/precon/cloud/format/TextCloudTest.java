package precon.cloud.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.PointCloud;
import precon.geometry.Vec3;
import precon.work.BadInputException;

class TextCloudTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5 -2 3\n4 5 6.25",
                "1.5\t\t-2\t\t3\r4\t\t5\t\t6.25\r",
                "  1.5,  -2, +3e0,\n\n4, 5, 625E-2,\n,,\n",
                "\uFEFFScan of 3 May\n\"Z (m)\";\"X (m)\";\"Y (m)\"\r\n3;1,5;-2\r\n6,25;4;5\r\n;;\r\n",
                "x,y,z\n\"1,5\",\"\u22122\",3\n4,5,\"6,25\"\n",
                "//X Y Z\n2\n1.5 -2 3\n4 5 6.25\n",
                "# columns: z y x\n3 -2 1.5 # first\n6.25 5 4\n",
                "# x y z are in metres\n1.5 -2 3\n4 5 6.25\n",
                ",name,x,y,z\n,,m,m,m\n0,\"cup, red\",1.5,-2,3\n1,cup,nan,1,1\n2,box,,1,1\n3,box,4,5,6.25\n"
            })
    void aFileAsPeopleSaveItGivesTheSamePoints(String text) {
        PointCloud cloud = TestClouds.parse("txt", text).points();

        assertThat(IntStream.range(0, cloud.size()).mapToObj(cloud::position))
                .containsExactly(new Vec3(1.5, -2, 3), new Vec3(4, 5, 6.25));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 2 3/4 x 6|line 2: \"x\" is not a number",
                "1 oops 3/4 5 6|line 1: \"oops\" is not a number",
                "1 2 3/4 5|line 2: has too few values",
                "1 2 3/4 5 6 7|line 2: has more values",
                "x;y;z/1.5;2;3/1.5;2,5;3|line 3: \"2,5\" is not a number",
                "0,05,1,25,0,5|decimal mark",
                "id,a,b,c/1,2,3,4|must name the columns",
                "x,y,z/1,2,3/#REF!,2,3|line 3: \"#REF!\" is not a number",
                "dear diary|no rows"
            })
    void aGarbledOrAmbiguousRowIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> TestClouds.parse("xyz", text.replace('/', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("given.xyz")
                .hasMessageContaining(message);
    }

    @Test
    void unnamedColumnsAreKnownByTheirValues() {
        PointCloud labelled = TestClouds.parse("txt", "0 0 0 200 190 180 1\n1 1 1 90 100 110 2\n".repeat(4))
                .points();

        assertThat(labelled.colour(1)).isEqualTo(0x5A646E);
        assertThat(LabelColumns.usual(labelled).orElseThrow().value(1, 0)).isEqualTo(2);
        assertThat(TestClouds.parse("pts", "1\n0 0 0 7 200 190 180\n").points().colour(0))
                .isEqualTo(0xC8BEB4);
        assertThat(TestClouds.parse("xyz", "0 0 0 0 0.6 -0.8\n").points().normals())
                .isPresent();
    }

    @Test
    void numbersAreThoseThatJavaReads() {
        var random = new SplittableRandom(5);
        List<String> numbers = IntStream.range(0, 20_000)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "%." + random.nextInt(20) + (i % 5 == 0 ? "e" : "f"),
                        random.nextGaussian() * Math.pow(10, random.nextInt(-6, 9))))
                .toList();
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(String.join(" ", numbers));
        var text = new TextCursor(bytes, 0, bytes.limit(), Dialect.PLAIN);

        assertThat(numbers).allMatch(number -> text.number() == Double.parseDouble(number));
    }

    @Test
    void rowsKeepTheirOrderAndLineNumbersAcrossChunks() {
        String text = IntStream.range(0, 60_000)
                .mapToObj(row -> row + " 0.25 0.5\r\n")
                .collect(Collectors.joining());
        PointCloud cloud = TestClouds.parse("xyz", text).points();

        assertThat(IntStream.range(0, 60_000)
                        .allMatch(row -> cloud.position(row).x() == row))
                .isTrue();
        assertThatThrownBy(() -> TestClouds.parse("xyz", text + "1 2 ?")).hasMessageContaining("line 60001");
    }
}
