package org.notesight.companion.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A wire over a blocking socket, with one thread that reads and one that writes. */
public final class StreamWire implements Wire {
  static final int MAX_LINE_BYTES = 65536;

  /** Closing it must end any call that is blocked, connect included. */
  public interface Socket extends Closeable {
    void connect() throws IOException;

    InputStream input() throws IOException;

    OutputStream output() throws IOException;
  }

  private final Socket socket;
  private final Loop loop;
  private final Listener listener;
  private final ExecutorService writer = Executors.newSingleThreadExecutor();
  private boolean closed;

  public StreamWire(Socket socket, Loop loop, Listener listener) {
    this.socket = socket;
    this.loop = loop;
    this.listener = listener;
    new Thread(this::read, "link").start();
  }

  @Override
  public void send(String line) {
    if (!closed) writer.execute(() -> write(line));
  }

  @Override
  public void close() {
    closed = true;
    writer.shutdownNow();
    hangUp();
  }

  private void write(String line) {
    try {
      socket.output().write((line + "\n").getBytes(UTF_8));
    } catch (IOException | SecurityException _) {
      report(listener::broke);
    }
  }

  private void read() {
    try {
      socket.connect();
      report(listener::opened);
      InputStream input = new BufferedInputStream(socket.input());
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next; line.size() <= MAX_LINE_BYTES && (next = input.read()) >= 0; ) {
        if (next == '\n') {
          String text = new String(line.toByteArray(), UTF_8);
          report(() -> listener.received(text));
          line.reset();
        } else {
          line.write(next);
        }
      }
    } catch (IOException | SecurityException _) {
      // The same as the end of the stream: the dialer is asked for the reason.
    }
    hangUp();
    report(listener::broke);
  }

  private void hangUp() {
    try {
      socket.close();
    } catch (IOException _) {
      // It is of no more use either way.
    }
  }

  private void report(Runnable event) {
    loop.after(
        0,
        () -> {
          if (!closed) event.run();
        });
  }
}
