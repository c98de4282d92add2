import { type ReactElement, useEffect, useState } from 'react';
import { api } from '@app/lib/api';
import { requireLogin, useSession } from '@app/lib/auth';
import { openJump } from '@app/lib/links';
import { usePageVisible } from '@app/lib/page-context';
import { useApiQuery } from '@app/lib/queries';
import { Pressable, View } from '@app/platform/elements';
import { Overlay } from '@app/platform/elements/overlay';
import { Button } from '@app/ui/button';
import { FileImage } from '@app/ui/file-image';
import { NoticeBar } from '@app/ui/notice-bar';
import { Picture } from '@app/ui/picture';
import type { Advert } from '@contract/adverts';
import styles from './adverts.module.scss';
import { ONCE, usePageCode } from './page-code';

const SPLASH_MS = 3000;
const PICTURE_WIDTH = 375;
const RATIOS = { banner: 4, popup: 3 / 4, splash: 9 / 16 };

const ignore = (): void => undefined;

/** Nothing covers a page twice in one launch. */
const dismissed = new Set<string>();

function AdvertPicture({ advert, onOpen }: { advert: Advert; onOpen?: () => void }): ReactElement {
  const { id, title, form, imageId, jump } = advert;
  useEffect(() => {
    const body = { ids: [id] };
    api('POST /api/consumer-oc/AdvertiseBrowseRecord/BatchInsertBrowseRecord', { body }).catch(
      ignore,
    );
  }, [id]);

  function open(): void {
    api('POST /api/consumer-oc/AdvertiseBrowseRecord/CreateBrowseRecord', { body: { id } }).catch(
      ignore,
    );
    onOpen?.();
    void openJump(jump);
  }

  const picture = (
    <Picture eager fileId={imageId} width={PICTURE_WIDTH} ratio={RATIOS[form]} alt={title}>
      <View className={styles.mark}>广告</View>
    </Picture>
  );
  return jump ? (
    <Pressable block role="link" label={title} onPress={open}>
      {picture}
    </Pressable>
  ) : (
    picture
  );
}

function Covering({ advert }: { advert: Advert }): ReactElement | null {
  const [isOpen, setOpen] = useState(!dismissed.has(advert.id));
  const isSplash = advert.form === 'splash';
  const close = (): void => setOpen(false);
  useEffect(() => {
    dismissed.add(advert.id);
    const timer = isSplash ? setTimeout(() => setOpen(false), SPLASH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [advert.id, isSplash]);
  if (!isOpen) return null;
  return (
    <Overlay
      label={advert.title}
      className={isSplash ? styles.splash : styles.popup}
      onDismiss={close}
    >
      <AdvertPicture advert={advert} onOpen={close} />
      <Button size="small" variant="secondary" className={styles.close} onPress={close}>
        {isSplash ? '跳过' : '关闭'}
      </Button>
    </Overlay>
  );
}

/** On a slow network an empty frame would cover the page, and be counted as a view. */
function CoveringOnceLoaded({ advert }: { advert: Advert }): ReactElement {
  const [isLoaded, setLoaded] = useState(false);
  if (isLoaded) return <Covering advert={advert} />;
  return (
    <View className={styles.unseen}>
      <FileImage
        fileId={advert.imageId}
        width={PICTURE_WIDTH}
        alt=""
        lazy={false}
        fallback={null}
        onLoad={() => setLoaded(true)}
      />
    </View>
  );
}

/** One at a time, so that they never hide much of the page. */
function Banners({ banners }: { banners: Advert[] }): ReactElement | null {
  const [closedCount, setClosedCount] = useState(0);
  const advert = banners[closedCount];
  if (!advert) return null;
  return (
    <View className={styles.banner}>
      <AdvertPicture advert={advert} />
      <Button
        size="small"
        variant="secondary"
        className={styles.close}
        onPress={() => setClosedCount(closedCount + 1)}
      >
        关闭
      </Button>
    </View>
  );
}

function GiftBar(): ReactElement | null {
  const names = useApiQuery(
    'GET /api/consumer-oc/ShopDecorationApp/GetAutomaticAcquisitionActivity',
  ).data;
  if (!names?.length) return null;
  return (
    <NoticeBar
      tone="brand"
      icon="gift"
      action={{ text: '注册领取', onPress: () => void requireLogin() }}
    >
      {`新同学注册就送${names.join('、')}`}
    </NoticeBar>
  );
}

export function Adverts(): ReactElement {
  const pageCode = usePageCode() ?? 'home';
  const input = { query: { pageCode } };
  const covering = useApiQuery(
    'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserId',
    input,
    ONCE,
  ).data;
  const banners = useApiQuery(
    'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserIdList',
    input,
    ONCE,
  ).data;
  const { isLoggedIn } = useSession();
  const isVisible = usePageVisible();
  return (
    <>
      <View className={styles.dock}>
        {pageCode === 'home' && !isLoggedIn && <GiftBar />}
        <Banners banners={banners ?? []} />
      </View>
      {covering && isVisible && <CoveringOnceLoaded key={covering.id} advert={covering} />}
    </>
  );
}
