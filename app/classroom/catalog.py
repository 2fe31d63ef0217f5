"""The classroom's pages. Of a student's, the waiting one comes first: it is the way in."""

from app.classroom.student.chain.page import StumpPage
from app.classroom.student.round.page import RoundPage
from app.classroom.student.scene.page import ScenePage
from app.classroom.student.summary.page import SummaryPage
from app.classroom.student.waiting.page import WaitingPage
from app.classroom.teacher.board.page import BoardPage
from app.classroom.teacher.private.page import PrivatePage

PAGES = (BoardPage, PrivatePage, WaitingPage, RoundPage, ScenePage, StumpPage, SummaryPage)
