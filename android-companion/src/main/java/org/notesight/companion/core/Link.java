package org.notesight.companion.core;

import org.json.JSONException;

/** Keeps the glasses on the line: calls them, checks that they answer, and calls again. */
final class Link implements Wire.Listener {
  static final int PROTOCOL = 1;
  static final long PING_MS = 2_000;
  static final long SILENCE_MS = 5_000;
  static final long DIAL_MS = 15_000;
  static final long FIRST_RETRY_MS = 1_000;
  static final long LAST_RETRY_MS = 30_000;

  interface Listener {
    boolean phoneSpeaks();

    /** The link is up from the first line given here, which is a state. */
    void received(Reply reply);

    /** After every loss and every failed call. */
    void down(Notice reason);
  }

  private final Wire.Dialer dialer;
  private final Listener listener;
  private final Timer deadline;
  private final Timer heartbeat;
  private final Timer retry;
  private Wire wire;
  private boolean up;
  private boolean speaking;
  private long retryMs = FIRST_RETRY_MS;
  private int lastId = Reply.NO_ID;

  Link(Wire.Dialer dialer, Loop loop, Listener listener) {
    this.dialer = dialer;
    this.listener = listener;
    deadline = new Timer(loop);
    heartbeat = new Timer(loop);
    retry = new Timer(loop);
  }

  /** Something has changed: look again now, without waiting out the back-off. */
  void check() {
    retryMs = FIRST_RETRY_MS;
    dial();
  }

  void close() {
    deadline.cancel();
    heartbeat.cancel();
    retry.cancel();
    if (wire != null) wire.close();
    wire = null;
    up = false;
  }

  /** Nothing is kept for later: after a reconnect it could be about another note. */
  void send(String line) {
    if (up) wire.send(line);
  }

  int request(String words) {
    settleVoice();
    send(Lines.request(++lastId, words));
    return lastId;
  }

  int endAudio() {
    settleVoice();
    send(Lines.audioEnd(++lastId));
    return lastId;
  }

  /** Tells the glasses who speaks, if that has changed. */
  void settleVoice() {
    if (up && speaking != listener.phoneSpeaks()) hello();
  }

  @Override
  public void opened() {
    hello();
    deadline.set(SILENCE_MS, this::broke);
    heartbeat.set(PING_MS, this::ping);
  }

  @Override
  public void received(String line) {
    Reply reply;
    try {
      reply = new Reply(line);
    } catch (JSONException _) {
      // It may have been an answer. Dropping the link is heard, and skipping the line is not.
      if (!line.trim().isEmpty()) broke();
      return;
    }
    if (reply.state != null && reply.state.protocol != PROTOCOL) {
      fail(Notice.WRONG_VERSION);
    } else if (up || reply.state != null) {
      up = true;
      // Only a link that has lasted earns a quick retry.
      if (reply.type.equals("pong")) retryMs = FIRST_RETRY_MS;
      deadline.set(SILENCE_MS, this::broke);
      listener.received(reply);
      settleVoice();
    }
  }

  @Override
  public void broke() {
    Notice obstacle = dialer.obstacle();
    fail(obstacle == null ? Notice.NO_ANSWER : obstacle);
  }

  private void dial() {
    Notice obstacle = dialer.obstacle();
    if (obstacle != null) {
      fail(obstacle);
    } else if (wire == null) {
      retry.cancel();
      deadline.set(DIAL_MS, this::broke);
      wire = dialer.dial(this);
    }
  }

  private void fail(Notice reason) {
    close();
    retry.set(retryMs, this::dial);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    listener.down(reason);
  }

  private void hello() {
    speaking = listener.phoneSpeaks();
    wire.send(Lines.hello(speaking));
  }

  private void ping() {
    wire.send(Lines.PING);
    heartbeat.set(PING_MS, this::ping);
  }
}
