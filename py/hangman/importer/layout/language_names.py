"""The names and codes of languages, which head the columns of bilingual lists."""

from hangman.importer.layout.vocabulary import plain

# The languages that schools teach, as named in the languages that they are taught in.
_NAMES = """english french german spanish polish greek russian dutch italian portuguese swedish
    danish norwegian finnish czech slovak hungarian romanian turkish ukrainian vietnamese latin
    arabic hindi japanese korean chinese anglais français allemand espagnol polonais grec russe
    néerlandais italien portugais suédois danois norvégien finnois tchèque slovaque hongrois roumain
    turc ukrainien vietnamien arabe japonais coréen chinois englisch französisch deutsch spanisch
    polnisch griechisch russisch niederländisch italienisch portugiesisch schwedisch dänisch
    norwegisch finnisch tschechisch slowakisch ungarisch rumänisch türkisch ukrainisch vietnamesisch
    latein arabisch japanisch koreanisch chinesisch inglés francés alemán español polaco griego ruso
    neerlandés italiano portugués sueco danés noruego finés checo eslovaco húngaro rumano turco
    ucraniano vietnamita latín árabe japonés coreano chino angielski francuski niemiecki hiszpański
    polski grecki rosyjski niderlandzki włoski portugalski szwedzki duński norweski fiński czeski
    słowacki węgierski rumuński turecki ukraiński wietnamski łaciński arabski japoński koreański
    chiński αγγλικά γαλλικά γερμανικά ισπανικά πολωνικά ελληνικά ρωσικά ολλανδικά ιταλικά
    πορτογαλικά σουηδικά δανικά νορβηγικά φινλανδικά τσεχικά σλοβακικά ουγγρικά ρουμανικά τουρκικά
    ουκρανικά βιετναμικά λατινικά αραβικά χίντι ιαπωνικά κορεατικά κινεζικά английский французский
    немецкий испанский польский греческий русский нидерландский итальянский португальский шведский
    датский норвежский финский чешский словацкий венгерский румынский турецкий украинский
    вьетнамский латинский арабский хинди японский корейский китайский engels frans duits spaans
    italiaans latijn nederlands inglese francese tedesco spagnolo latino russo inglês francês alemão
    espanhol latim português engelska franska tyska spanska italienska ryska svenska engelsk fransk
    tysk spansk italiensk russisk dansk norsk englanti ranska saksa espanja italia latina venäjä
    suomi angličtina francouzština němčina španělština italština ruština čeština francúzština
    nemčina španielčina taliančina latinčina slovenčina angol francia német spanyol olasz orosz
    magyar engleză franceză germană spaniolă italiană latină rusă română i̇ngilizce fransızca
    almanca i̇spanyolca i̇talyanca latince rusça türkçe англійська французька німецька іспанська
    італійська латинська російська українська pháp la-tinh việt"""
_CODES = "en fr de es pl el ru nl it pt sv da no fi cs sk hu ro tr uk vi la ar hi ja ko zh"
_PLAIN_NAMES = frozenset(plain(_NAMES).split())
_PLAIN_CODES = frozenset(_CODES.split())
_LONGEST = 30


def is_language_name(label: str) -> bool:
    return len(label) <= _LONGEST and plain(label) in _PLAIN_NAMES


def has_language_code(label: str) -> bool:
    """As “pl” and “ex_pl” have."""
    return not _PLAIN_CODES.isdisjoint(label.strip().lower().split("_"))
