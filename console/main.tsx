import './lib/no-eval';
import { QueryClientProvider } from '@tanstack/react-query';
import { App, ConfigProvider } from 'antd';
import zhCN from 'antd/locale/zh_CN';
import 'dayjs/locale/zh-cn';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router';
import { createRouter } from './frame/router';
import { queryClient } from './lib/queries';
import { pages } from './pages';
import { theme } from './ui/theme';
import './main.css';

const container = document.getElementById('console');
if (!container) throw new Error('index.html has no #console');

createRoot(container).render(
  <StrictMode>
    <ConfigProvider locale={zhCN} theme={theme} button={{ autoInsertSpace: false }}>
      <App>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={createRouter(pages)} />
        </QueryClientProvider>
      </App>
    </ConfigProvider>
  </StrictMode>,
);
