"""A plain upload form over OpenCV, which counts the bright objects in a picture or a video.

Usage: counter.py FOLDER

It writes a sample picture and a sample video to FOLDER, prints its port, and serves on 127.0.0.1
until its input closes. The counter at /hasty ignores the left quarter of a picture, and spends the
first third of a video on learning the background.
"""

import email
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import cv2
import numpy as np

WIDTH, HEIGHT = 160, 120
COLOURS = {"blue": (255, 0, 0), "green": (0, 255, 0), "red": (0, 0, 255)}
PAGE = """<!doctype html><html lang="en"><title>Object counter</title><h1>Object counter</h1>
<form method="post" enctype="multipart/form-data">
<input type="file" name="file" accept="image/*,video/*"> <button>Count</button></form>{}"""


def objects(frame):
    """The colour and the box of each bright patch."""
    bright = (frame.max(axis=2) > 127).astype(np.uint8)
    _, _, patches, centres = cv2.connectedComponentsWithStats(bright)
    return [
        (list(COLOURS)[frame[int(y), int(x)].argmax()], patch[:4])
        for patch, (x, y) in zip(patches[1:], centres[1:])
        if patch[cv2.CC_STAT_AREA] > 50
    ]


def frames(data):
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        video = cv2.VideoCapture(file.name)
        while (frame := video.read()[1]) is not None:
            yield frame


def describe(data, hasty):
    picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    if picture is not None:
        found = [f"{colour} square at ({x}, {y}, {w}, {h})" for colour, (x, y, w, h) in objects(picture) if not hasty or x > WIDTH / 4]
        note = ""
    else:
        video = list(frames(data))
        watched = video[len(video) // 3 :] if hasty else video
        found = sorted({f"{colour} square" for frame in watched for colour, _ in objects(frame)})
        note = f"<p>Frames read: {len(video)}</p>"
    return f"{note}<p>{len(found)} objects found</p><ul>{''.join(f'<li>{line}' for line in found)}</ul>"


def scene(squares):
    frame = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    for colour, x, y in squares:
        cv2.rectangle(frame, (x, y), (x + 20, y + 20), COLOURS[colour], cv2.FILLED)
    return frame


def write_samples(folder):
    """A red square that is at the left of the picture and only at the start of the video, among two others."""
    cv2.imwrite(str(folder / "squares.png"), scene([("red", 10, 10), ("green", 60, 50), ("blue", 90, 90)]))
    video = cv2.VideoWriter(str(folder / "squares.webm"), cv2.VideoWriter_fourcc(*"VP80"), 10, (WIDTH, HEIGHT))
    for step in range(20):
        video.write(scene([("green", 5 * step, 50), ("blue", 90, 90)] + [("red", 10, 10)] * (step < 4)))
    video.release()


class Counter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer("")

    def do_POST(self):
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        form = email.message_from_bytes(head + self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(describe(form.get_payload(0).get_payload(decode=True), self.path == "/hasty"))

    def answer(self, result):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(PAGE.format(result).encode())


if __name__ == "__main__":
    write_samples(Path(sys.argv[1]))
    server = ThreadingHTTPServer(("127.0.0.1", 0), Counter)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()
