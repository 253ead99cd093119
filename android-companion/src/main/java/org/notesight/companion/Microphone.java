package org.notesight.companion;

import android.media.AudioFormat;
import android.media.AudioRecord;
import android.media.MediaRecorder;
import android.util.Base64;
import org.notesight.companion.core.EndOfSpeech;
import org.notesight.companion.core.Loop;
import org.notesight.companion.core.Phone;

/** The microphone, in the pieces that the glasses take. Nothing is stored. */
final class Microphone implements Phone.Ears {
  private static final int BUFFER_BYTES = 16 * EndOfSpeech.PIECE_BYTES;

  /** These hold the cue, which would be taken for speech. */
  private static final int CUE_PIECES = 4;

  private final Loop loop;
  private volatile AudioRecord record;
  private Listener listener;

  Microphone(Loop loop) {
    this.loop = loop;
  }

  @Override
  public boolean exists() {
    return true;
  }

  @Override
  public void open(String language, Listener listener) {
    this.listener = listener;
    try {
      AudioRecord mine =
          new AudioRecord(
              MediaRecorder.AudioSource.VOICE_RECOGNITION,
              EndOfSpeech.SAMPLE_RATE,
              AudioFormat.CHANNEL_IN_MONO,
              AudioFormat.ENCODING_PCM_16BIT,
              BUFFER_BYTES);
      record = mine;
      mine.startRecording();
      new Thread(() -> read(mine), "microphone").start();
    } catch (IllegalArgumentException | IllegalStateException | SecurityException _) {
      listener.failed();
    }
  }

  @Override
  public void finish() {
    listener.ended("");
  }

  @Override
  public void close() {
    AudioRecord closing = record;
    record = null;
    if (closing != null) closing.release();
  }

  private void read(AudioRecord mine) {
    EndOfSpeech end = new EndOfSpeech();
    byte[] piece = new byte[EndOfSpeech.PIECE_BYTES];
    for (int number = 0; record == mine; number++) {
      int length = mine.read(piece, 0, piece.length);
      if (length <= 0) {
        report(mine, () -> listener.failed());
        return;
      }
      if (number == 0) report(mine, () -> listener.ready());
      if (number < CUE_PIECES) continue;
      String data = Base64.encodeToString(piece, 0, length, Base64.NO_WRAP);
      report(mine, () -> listener.audio(data));
      if (end.after(piece, length)) {
        report(mine, this::finish);
        return;
      }
    }
  }

  private void report(AudioRecord mine, Runnable event) {
    loop.after(
        0,
        () -> {
          if (record == mine) event.run();
        });
  }
}
