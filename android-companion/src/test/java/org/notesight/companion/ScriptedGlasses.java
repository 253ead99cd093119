package org.notesight.companion;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.notesight.companion.core.Examples;

/** A server that answers hello and ping, and otherwise says only what the test tells it to. */
final class ScriptedGlasses {
  final List<String> received = new CopyOnWriteArrayList<>();
  volatile boolean answering = true;
  private final ServerSocket server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
  private volatile String state = Examples.line("state");
  private volatile OutputStream output;

  ScriptedGlasses() throws IOException {
    Radio.port = server.getLocalPort();
    new Thread(this::serve).start();
  }

  synchronized void send(String line) {
    if (line.contains("\"state\"")) state = line;
    try {
      output.write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  long count(String part) {
    return received.stream().filter(line -> line.contains(part)).count();
  }

  void close() throws IOException {
    server.close();
  }

  private void serve() {
    while (!server.isClosed()) {
      try (var peer = server.accept()) {
        output = peer.getOutputStream();
        var lines = new BufferedReader(new InputStreamReader(peer.getInputStream(), UTF_8));
        for (String line; (line = lines.readLine()) != null; ) {
          received.add(line);
          if (answering && line.contains("\"hello\"")) send(state);
          if (answering && line.contains("\"ping\"")) send(Examples.line("pong"));
        }
      } catch (IOException | UncheckedIOException e) {
        // The app hung up, or the test is over.
      }
    }
  }
}
