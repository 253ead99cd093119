package org.notesight.companion.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.Test;

public class StreamWireTest implements Wire.Listener, Loop {
  private static final String BROKE = "<broke>";

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

  @Test
  public void linesSurviveAnySplitAndAnUnfinishedOneIsDropped() throws InterruptedException {
    for (int seed = 0; seed < 20; seed++) {
      assertEquals(List.of("20 €", "", "veinte dólares"), read("20 €\n\nveinte dólares\n5", seed));
    }
  }

  @Test
  public void anEndlessLineBreaksTheWire() throws InterruptedException {
    assertEquals(
        List.of("a"), read("a\n" + "x".repeat(StreamWire.MAX_LINE_BYTES + 1) + "\nb\n", 0));
  }

  private List<String> read(String text, int seed) throws InterruptedException {
    Random random = new Random(seed);
    InputStream trickle =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, 1 + random.nextInt(3)));
          }

          @Override
          public int available() {
            return 0;
          }
        };
    new StreamWire(
        new StreamWire.Socket() {
          @Override
          public void connect() {}

          @Override
          public InputStream input() {
            return trickle;
          }

          @Override
          public OutputStream output() {
            return OutputStream.nullOutputStream();
          }

          @Override
          public void close() {}
        },
        this,
        this);
    List<String> lines = new ArrayList<>();
    for (String event; !(event = events.poll(10, TimeUnit.SECONDS)).equals(BROKE); )
      lines.add(event);
    return lines;
  }

  @Override
  public long nowMs() {
    return 0;
  }

  @Override
  public void after(long ms, Runnable work) {
    work.run();
  }

  @Override
  public void opened() {}

  @Override
  public void received(String line) {
    events.add(line);
  }

  @Override
  public void broke() {
    events.add(BROKE);
  }
}
