package org.notesight.companion.core;

/** One connection that carries lines. No call blocks. */
public interface Wire {
  void send(String line);

  /** Nothing is called back after this. */
  void close();

  interface Listener {
    void opened();

    void received(String line);

    void broke();
  }

  interface Dialer {
    /** What the user must put right before the glasses can be called, or null. */
    Notice obstacle();

    Wire dial(Listener listener);
  }
}
