"""Python-driven peers. `peers.py PEER JOB FILE...` prints `seconds<TAB>check`.

Libraries are imported where used, so that a peer's peak memory is its own.
"""
from __future__ import annotations

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any, Callable, TypeVar

import numpy as np

T = TypeVar("T")
Result = tuple[float, str]
CORES = len(os.sched_getaffinity(0))


def least(timed: Callable[[], tuple[float, T]]) -> tuple[float, T]:
    """Least time and last result, by the same rule as bestSeconds in harness.h."""
    times: list[float] = []
    while True:
        seconds, result = timed()
        times.append(seconds)
        runs, total = len(times), sum(times)
        if runs == 10 or (runs >= 3 and total > 2) or (runs >= 2 and total > 10):
            return min(times), result
        del result


def best(work: Callable[[], T]) -> tuple[float, T]:
    def timed() -> tuple[float, T]:
        start = time.perf_counter()
        result = work()
        return time.perf_counter() - start, result

    return least(timed)


def positions(path: str) -> np.ndarray:
    body = Path(path).read_bytes().split(b"end_header\n", 1)[1]
    return np.frombuffer(body, [("xyz", "<f4", 3), ("rgb", "u1", 3)])["xyz"].copy()


def tenth(distances: np.ndarray) -> str:
    return f"tenth_mm={1000 * distances.mean(dtype=float):.5f}"


def open3d(job: str, path: str, tensor: bool = False) -> Result:
    import open3d as o3d

    o3d.utility.random.seed(1)
    read = (o3d.t.io if tensor else o3d.io).read_point_cloud

    def array(cloud: Any, name: str) -> np.ndarray:
        if tensor:
            return cloud.point[name].numpy()
        return np.asarray(getattr(cloud, name.replace("positions", "points")))

    if job == "read":
        seconds, cloud = best(lambda: read(path, format="xyzrgb" if path[-3:] == "xyz" else "auto"))
        return seconds, f"points={len(array(cloud, 'positions'))}"
    cloud = read(path)
    if job == "voxel":
        if not tensor:  # its grid starts half a voxel below the lowest point: one more aligns it
            cloud.points.append(np.floor(cloud.get_min_bound() / 0.005) * 0.005 - 0.0025)
            cloud.colors.append(np.zeros(3))
        seconds, kept = best(lambda: cloud.voxel_down_sample(0.005))
        return seconds, f"points={len(array(kept, 'positions')) - (not tensor)}"
    if job == "knn":

        def search() -> Any:
            index = o3d.core.nns.NearestNeighborSearch(cloud.point["positions"])
            index.knn_index()
            return index.knn_search(cloud.point["positions"], 11)

        seconds, (_, squared) = best(search)
        return seconds, tenth(np.sqrt(squared.numpy()[:, -1]))
    if job == "normals":
        neighbours = 20 if tensor else o3d.geometry.KDTreeSearchParamKNN(20)
        seconds, _ = best(lambda: cloud.estimate_normals(neighbours))
        return seconds, f"abs_nz={np.abs(array(cloud, 'normals')[:, 2]).mean(dtype=float):.5f}"
    if job == "plane":
        seconds, (_, inliers) = best(lambda: cloud.segment_plane(0.005, 3, 1000, 0.999))
        return seconds, f"inliers={len(inliers)}"
    if job == "cluster":
        seconds, labels = best(lambda: cloud.cluster_dbscan(0.01, 1))
        sizes = np.bincount(np.asarray(labels))
        return seconds, f"clusters={(sizes >= 50).sum()} largest={sizes.max()}"
    raise ValueError(f"unknown job {job}")


def open3d_view(_job: str, path: str) -> Result:
    import open3d as o3d

    viewer = o3d.visualization.Visualizer()
    if not viewer.create_window(width=1280, height=800, left=0, top=0):
        raise RuntimeError("Open3D cannot open a window")
    viewer.add_geometry(o3d.io.read_point_cloud(path))
    options, view = viewer.get_render_option(), viewer.get_view_control()
    options.point_size, options.light_on, options.background_color = 1, False, (0, 0, 0)
    camera = view.convert_to_pinhole_camera_parameters()
    rotation = np.array([(1, 0, 0), (0, -0.6, -0.8), (0, 0.8, -0.6)])
    shift = -rotation @ (0, -0.8, 1.35)
    camera.extrinsic = np.vstack((np.column_stack((rotation, shift)), (0, 0, 0, 1)))
    view.convert_from_pinhole_camera_parameters(camera)
    lit = np.asarray(viewer.capture_screen_float_buffer(True)).any(axis=2).sum()

    def frame() -> None:
        view.rotate(5.8, 0)  # mouse pixels: one degree
        viewer.update_renderer()
        viewer.poll_events()

    seconds, _ = best(frame)
    viewer.destroy_window()
    return seconds, f"fps={1 / seconds:.2f} lit_pixels={lit}"


def cloudcompare(_job: str, path: str) -> Result:
    """The time between two lines of its log, which leaves out its start-up."""
    command = ["stdbuf", "-oL", "CloudCompare", "-SILENT", "-O", path]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}

    def timed() -> Result:
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as child:
            log = [(time.perf_counter(), line) for line in child.stdout or ()]
        start = next(at for at, line in log if "Opening file" in line)
        end, found = next((at, line) for at, line in log if "Found one cloud" in line)
        return end - start, f"points={found.split()[-2]}"

    return least(timed)


def numpy(_job: str, path: str) -> Result:
    seconds, rows = best(lambda: np.loadtxt(path, np.float32, comments=None, delimiter=" "))
    return seconds, f"points={len(rows)}"


def scipy(_job: str, path: str) -> Result:
    from scipy.spatial import cKDTree

    points = positions(path).astype(float)
    seconds, (distances, _) = best(
        lambda: cKDTree(points, balanced_tree=False).query(points, 11, workers=CORES)
    )
    return seconds, tenth(distances[:, -1])


def pykdtree(_job: str, path: str) -> Result:
    from pykdtree.kdtree import KDTree

    points = positions(path)
    seconds, (squared, _) = best(lambda: KDTree(points).query(points, 11, sqr_dists=True))
    return seconds, tenth(np.sqrt(squared[:, -1]))


def gmm(_job: str, path: str) -> Result:
    from sklearn.mixture import GaussianMixture
    from threadpoolctl import threadpool_limits

    rows = np.fromfile(path, "<f4").reshape(-1, 10).astype(float)
    mixture = GaussianMixture(
        3,
        tol=0,
        max_iter=10,
        init_params="random_from_data",  # the cheapest; the next three lines override it
        weights_init=np.full(3, 1 / 3),
        means_init=rows[[0, len(rows) // 2, -1]],
        precisions_init=np.tile(np.eye(10), (3, 1, 1)),
    )

    def with_threads(threads: int) -> float:
        with threadpool_limits(threads):
            return best(lambda: mixture.fit(rows))[0]

    return min(map(with_threads, {1, CORES})), f"log_likelihood={mixture.score(rows):.5f}"


def forest(kind: str, job: str, train_path: str, test_path: str) -> Result:
    from sklearn import ensemble

    train, test = (np.loadtxt(path, np.float32, delimiter=",") for path in (train_path, test_path))
    x, y, queries = np.asfortranarray(train[:, :-1]), train[:, -1], test[:, :-1].copy()
    model = getattr(ensemble, kind)(100, max_features=30, random_state=1, n_jobs=CORES).fit(x, y)

    def with_threads(threads: int) -> float:
        model.n_jobs = threads
        return best(lambda: model.fit(x, y) if job == "forest-fit" else model.predict(queries))[0]

    seconds = min(map(with_threads, {1, CORES}))
    return seconds, f"accuracy={model.score(queries, test[:, -1]):.3f}"


def release_measures(path: str) -> tuple[Any, Any]:
    """What a user would hand scikit-learn: each object's turn, and the offsets and gaps between their boxes."""
    import csv
    from itertools import combinations

    from scipy.spatial.transform import Rotation

    with open(path, newline="", encoding="utf-8") as text:
        rows = sorted(csv.DictReader(text), key=lambda row: (row["scene"], row["role"]))
    objects = len({row["role"] for row in rows})

    def columns(names: str) -> Any:
        return np.array([[float(row[name]) for name in names.split()] for row in rows])

    turns = Rotation.from_quat(columns("qx qy qz qw")).as_matrix()
    halves = (np.abs(turns) @ columns("size_x size_y size_z")[:, :, None] / 2).reshape(-1, objects, 3)
    centres = columns("x y z").reshape(-1, objects, 3)
    measures = [turns.reshape(len(centres), -1)]
    for a, b in combinations(range(objects), 2):
        offset, reach = centres[:, a] - centres[:, b], halves[:, a] + halves[:, b]
        measures += [offset, offset - reach, -offset - reach]
    return np.hstack(measures), np.array([row["label"] == "valid" for row in rows[::objects]])


def releases(_job: str, train_path: str, test_path: str) -> Result:
    from sklearn.ensemble import RandomForestClassifier

    x, y = release_measures(train_path)
    model = RandomForestClassifier(100, random_state=1, n_jobs=CORES)
    seconds = best(lambda: model.fit(x, y))[0]
    return seconds, f"accuracy={model.score(*release_measures(test_path)):.3f}"


PEERS: dict[str, Callable[..., Result]] = {
    "sklearn-releases": releases,
    "open3d": open3d,
    "open3d-tensor": partial(open3d, tensor=True),
    "open3d-view": open3d_view,
    "cloudcompare": cloudcompare,
    "numpy": numpy,
    "scipy": scipy,
    "pykdtree": pykdtree,
    "sklearn-gmm": gmm,
    "sklearn-forest": partial(forest, "RandomForestClassifier"),
    "sklearn-extra": partial(forest, "ExtraTreesClassifier"),
}

if __name__ == "__main__":
    print("%.6f\t%s" % PEERS[sys.argv[1]](*sys.argv[2:]))
