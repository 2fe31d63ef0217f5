"""The classroom's pages. Of a student's, the waiting one comes first: it is the way in."""

from corta_el_plano.teaching.classroom.student.chain.page import StumpPage
from corta_el_plano.teaching.classroom.student.round.page import RoundPage
from corta_el_plano.teaching.classroom.student.scene.page import ScenePage
from corta_el_plano.teaching.classroom.student.summary.page import SummaryPage
from corta_el_plano.teaching.classroom.student.waiting.page import WaitingPage
from corta_el_plano.teaching.classroom.teacher.board.page import BoardPage
from corta_el_plano.teaching.classroom.teacher.private.page import PrivatePage

PAGES = (BoardPage, PrivatePage, WaitingPage, RoundPage, ScenePage, StumpPage, SummaryPage)
