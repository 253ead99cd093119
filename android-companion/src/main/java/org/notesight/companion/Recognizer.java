package org.notesight.companion;

import android.content.Context;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import android.speech.RecognitionListener;
import android.speech.RecognizerIntent;
import android.speech.SpeechRecognizer;
import java.util.List;
import org.notesight.companion.core.Phone;

/** Android's speech recogniser, offline where the phone can. */
final class Recognizer implements Phone.Ears {
  private final Context context;
  private SpeechRecognizer recognizer;

  Recognizer(Context context) {
    this.context = context;
  }

  @Override
  public boolean exists() {
    return onDevice() || SpeechRecognizer.isRecognitionAvailable(context);
  }

  @Override
  public void open(String language, Listener listener) {
    Intent intent =
        new Intent(RecognizerIntent.ACTION_RECOGNIZE_SPEECH)
            .putExtra(
                RecognizerIntent.EXTRA_LANGUAGE_MODEL, RecognizerIntent.LANGUAGE_MODEL_FREE_FORM)
            .putExtra(RecognizerIntent.EXTRA_LANGUAGE, Speech.locale(language).toLanguageTag())
            .putExtra(RecognizerIntent.EXTRA_PREFER_OFFLINE, true);
    try {
      recognizer = create();
      recognizer.setRecognitionListener(new Results(recognizer, listener));
      recognizer.startListening(intent);
    } catch (SecurityException | UnsupportedOperationException _) {
      listener.failed();
    }
  }

  @Override
  public void finish() {
    recognizer.stopListening();
  }

  @Override
  public void close() {
    if (recognizer != null) recognizer.destroy();
    recognizer = null;
  }

  @NewerAndroid
  private boolean onDevice() {
    return Build.VERSION.SDK_INT >= 31 && SpeechRecognizer.isOnDeviceRecognitionAvailable(context);
  }

  @NewerAndroid
  private SpeechRecognizer create() {
    return onDevice()
        ? SpeechRecognizer.createOnDeviceSpeechRecognizer(context)
        : SpeechRecognizer.createSpeechRecognizer(context);
  }

  private final class Results implements RecognitionListener {
    private final SpeechRecognizer source;
    private final Listener listener;

    Results(SpeechRecognizer source, Listener listener) {
      this.source = source;
      this.listener = listener;
    }

    @Override
    public void onResults(Bundle results) {
      if (source != recognizer) return;
      List<String> guesses =
          results == null ? null : results.getStringArrayList(SpeechRecognizer.RESULTS_RECOGNITION);
      listener.ended(guesses == null || guesses.isEmpty() ? "" : guesses.get(0));
    }

    @Override
    public void onError(int error) {
      if (source != recognizer) return;
      if (error == SpeechRecognizer.ERROR_NO_MATCH
          || error == SpeechRecognizer.ERROR_SPEECH_TIMEOUT) listener.ended("");
      else listener.failed();
    }

    @Override
    public void onReadyForSpeech(Bundle parameters) {
      if (source == recognizer) listener.ready();
    }

    @Override
    public void onBeginningOfSpeech() {}

    @Override
    public void onRmsChanged(float decibels) {}

    @Override
    public void onBufferReceived(byte[] buffer) {}

    @Override
    public void onEndOfSpeech() {}

    @Override
    public void onPartialResults(Bundle results) {}

    @Override
    public void onEvent(int type, Bundle parameters) {}
  }
}
